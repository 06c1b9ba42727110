#include "compat/ckzg/settings.hpp"

#include <unistd.h>

#include <cstdlib>

namespace secant::ckzg {
namespace {

/// On a CPU the table is the size of c-kzg's, within 12 MiB, where it still costs little, and 96 MiB, beyond which it
/// gains little.
size_t table_bytes(const Context& context, uint64_t precompute) {
    return context.device().is_gpu ? 0 : size_t{384 << 10} << std::clamp<uint64_t>(precompute, 5, 8);
}

/// A name that the library does not take is no fault of the caller's arguments.
Context open_device(const std::string& device) try { return Context(device); } catch (const Error& error) {
    throw Error(error.status() == SECANT_BAD_ARGUMENT ? SECANT_NO_DEVICE : error.status(), error.what());
}

bool is_named(const char* device) { return device != nullptr && *device != '\0'; }

}  // namespace

struct Settings::Backend {
    Backend(const std::string& device, const std::optional<KzgPoints>& points, uint64_t precompute)
        : context(open_device(device)), kzg(context, {points, table_bytes(context, precompute)}) {}

    Context context;
    Kzg kzg;
    std::string id = context.device().id;
    pid_t process = getpid();
};

Settings::Settings(std::optional<KzgPoints> points, uint64_t precompute)
    : points_(std::move(points)), precompute_(precompute), automatic_(!is_named(std::getenv("SECANT_DEVICE"))) {
    try {
        backend_ = open("");
    } catch (const Error& error) {
        if (!automatic_ || error.status() == SECANT_BAD_ARGUMENT) throw;
        backend_ = move_to_cpu("the default device", error);
    }
}

std::shared_ptr<const Settings::Backend> Settings::open(const std::string& device) const {
    return std::make_shared<Backend>(device, points_, precompute_);
}

std::shared_ptr<const Settings::Backend> Settings::move_to_cpu(const std::string& from, const Error& cause) const {
    std::shared_ptr<const Backend> cpu = open("cpu");
    if (from != "cpu")
        std::fprintf(stderr, "libckzg: %s failed, so the CPU takes over: %s\n", from.c_str(), cause.what());
    return cpu;
}

std::shared_ptr<const Settings::Backend> Settings::current() {
    const std::lock_guard lock(mutex_);
    return backend_;
}

std::shared_ptr<const Settings::Backend> Settings::replace(const std::shared_ptr<const Backend>& failed,
                                                           const Error& cause) {
    const std::lock_guard one_at_a_time(loading_);
    if (current() == failed) {
        std::shared_ptr<const Backend> cpu = move_to_cpu(failed->id, cause);
        const std::lock_guard lock(mutex_);
        backend_.swap(cpu);
    }
    return current();
}

Verdict Settings::run(const Work& work) {
    const std::shared_ptr<const Backend> backend = current();
    std::vector<Verdict> verdicts;
    try {
        verdicts = work(backend->kzg);
    } catch (const Error& error) {
        // No context works in the child of a fork, where c-kzg does.
        const bool may_move = backend->id == "cpu" ? backend->process != getpid() : automatic_;
        if (!may_move || error.status() == SECANT_BAD_ARGUMENT) throw;
        verdicts = work(replace(backend, error)->kzg);
    }
    return verdicts.empty() ? Verdict::valid : std::ranges::max(verdicts);
}

C_KZG_RET code_of_exception(bool quiet) noexcept try { throw; } catch (const Error& error) {
    const bool bad_argument = error.status() == SECANT_BAD_ARGUMENT;
    if (!bad_argument || !quiet) std::fprintf(stderr, "libckzg: %s\n", error.what());
    return bad_argument ? C_KZG_BADARGS : error.status() == SECANT_OUT_OF_MEMORY ? C_KZG_MALLOC : C_KZG_ERROR;
} catch (const std::bad_alloc&) {
    return C_KZG_MALLOC;
} catch (...) {
    return C_KZG_ERROR;
}

}  // namespace secant::ckzg
