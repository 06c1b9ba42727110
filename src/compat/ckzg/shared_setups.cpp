#include "compat/ckzg/shared_setups.hpp"

#include <atomic>
#include <list>

namespace secant::ckzg {
namespace {

/// All on which a setup depends.
std::string describe(const std::optional<KzgPoints>& points, uint64_t precompute) {
    const char* device = std::getenv("SECANT_DEVICE");
    std::string text = std::to_string(Settings::effective(precompute)) + " " + (device != nullptr ? device : "") + '\0';
    if (points) text.append(reinterpret_cast<const char*>(points->get()), sizeof(secant_kzg_points));
    return text;
}

struct Registry {
    struct Entry {
        std::string description;
        std::weak_ptr<Settings> settings;
    };

    /// Never destroyed, as a driver may be gone before it at the process's end. The child of a fork gets a new one,
    /// since its parent's may be locked.
    static Registry& get() {
        static std::atomic<Registry*> current = nullptr;
        Registry* found = current;
        if (found != nullptr && found->process == getpid()) return *found;
        auto made = std::make_unique<Registry>();
        return current.compare_exchange_strong(found, made.get()) ? *made.release() : *found;
    }

    pid_t process = getpid();
    std::mutex mutex;
    std::list<Entry> entries;
    std::shared_ptr<Settings> last;
};

}  // namespace

std::shared_ptr<Settings> shared_setup(const std::optional<KzgPoints>& points, uint64_t precompute) {
    const std::string description = describe(points, precompute);
    Registry& registry = Registry::get();
    const std::lock_guard lock(registry.mutex);
    for (const Registry::Entry& entry : registry.entries)
        if (const auto found = entry.settings.lock(); found && !found->has_failed() && entry.description == description)
            return registry.last = found;
    registry.last.reset();  // the new one may need its memory
    std::erase_if(registry.entries, [](const Registry::Entry& entry) { return entry.settings.expired(); });
    registry.last = std::make_shared<Settings>(points, precompute);
    registry.entries.push_back({description, registry.last});
    return registry.last;
}

void release_last_setup() {
    Registry& registry = Registry::get();
    const std::lock_guard lock(registry.mutex);
    registry.last.reset();
}

}  // namespace secant::ckzg
