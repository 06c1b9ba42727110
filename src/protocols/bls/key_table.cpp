#include "protocols/bls/key_table.hpp"

#include "pairing/pairing.hpp"

namespace secant::bls {
namespace {

constexpr size_t point_bytes = 96;
/// Keys that are worth another device.
constexpr size_t grain = 16384;
/// Keys that are validated in the time that one set takes.
constexpr size_t keys_per_set = 16;

}  // namespace

/// Space for a number of keys. Those that a View has never change, and an append writes only beyond them.
struct KeyTable::Store {
    struct Copy {
        device::Buffer points;
        size_t count = 0;
    };

    Store(runtime::Runtime& host, size_t capacity)
        : points(host.memory.allocate(capacity * point_bytes)), verdicts(capacity) {}

    uint8_t* point(size_t index) const { return static_cast<uint8_t*>(points.native()) + index * point_bytes; }

    const device::Buffer points;
    std::vector<secant_verdict> verdicts;
    std::mutex mutex;
    std::map<const runtime::Runtime*, Copy> copies;
};

Bytes KeyTable::View::points() const { return {store->point(0), count * point_bytes}; }
std::span<const secant_verdict> KeyTable::View::verdicts() const { return std::span(store->verdicts).first(count); }

bool KeyTable::View::fits(runtime::Runtime& runtime) const {
    const std::lock_guard lock(store->mutex);
    return runtime.is_cpu() || store->copies.contains(&runtime) ||
           store->points.size() <= runtime.memory.allowance(runtime::Use::large_table);
}

Array KeyTable::View::points_on(Execution& execution) const {
    runtime::Runtime& runtime = execution.runtime;
    if (runtime.is_cpu()) return Array::on_device(store->points.at(), count, point_bytes);
    const std::lock_guard lock(store->mutex);
    if (!store->copies.contains(&runtime))
        store->copies.emplace(&runtime, Store::Copy{runtime.memory.allocate(store->points.size())});
    Store::Copy& copy = store->copies.at(&runtime);
    if (copy.count < count) {
        runtime.transfers.upload(copy.points.at(copy.count * point_bytes), store->point(copy.count),
                                 (count - copy.count) * point_bytes);
        copy.count = count;
    }
    return Array::on_device(copy.points.at(), count, point_bytes);
}

KeyTable::KeyTable(runtime::Devices& devices)
    : devices_(devices), current_{std::make_shared<Store>(devices[0].host(), 0)} {}

KeyTable::View KeyTable::view() const {
    const std::lock_guard lock(mutex_);
    return current_;
}

void KeyTable::append(size_t count, const Column& keys, secant_verdict* verdicts, const secant_monitor& monitor) {
    const std::lock_guard one_at_a_time(appending_);
    const View old = view();
    runtime::require(count <= most_keys - old.count, "a table holds at most 2^30 keys");
    View grown{old.store, old.count + count};
    if (grown.count > old.store->verdicts.size()) {
        // A chain gains a few keys in every block, so an eighth to spare lasts for months.
        grown.store = std::make_shared<Store>(devices_[0].host(), grown.count + grown.count / 8 + 1024);
        std::ranges::copy(old.points(), grown.store->point(0));
        std::ranges::copy(old.verdicts(), grown.store->verdicts.begin());
    }
    const ec::Group group = key_group();
    devices_.share({"BLS keys", grain}, count, monitor, [&](Execution& execution, const runtime::Part& part) {
        const size_t most = keys_per_set * pairing::slice_length(execution.runtime);
        Placement placement(execution);
        execution.progress.begin(part.count);
        if (count == 0)
            Placement::warm_up(execution,
                               [&](Placement& on) { decode(on, group, ec::Items::of(keys, 0, 0), nullptr, nullptr); });
        for (size_t first = part.first, end = first + part.count; first < end; first += most) {
            const size_t now = std::min(most, end - first);
            decode(placement, group, ec::Items::of(keys, first, now), grown.store->point(old.count + first),
                   verdicts + first);
            placement.confirm_rejections({verdicts + first, now}, "a BLS key", [&](Placement& cpu, size_t i) {
                return Decoded(cpu, group, ec::Items::of(keys, first + i, 1)).verdicts[0];
            });
            execution.progress.advance(now);
        }
    });
    std::copy_n(verdicts, count, grown.store->verdicts.data() + old.count);
    const std::lock_guard lock(mutex_);
    current_ = grown;
}

}  // namespace secant::bls
