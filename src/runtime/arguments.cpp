#include "runtime/arguments.hpp"

#include <fmt/ranges.h>

#include <atomic>

#include "device/threads.hpp"
#include "runtime/errors.hpp"

namespace secant::runtime {
namespace {

/// One thread would take a tenth as long over a list as a GPU does over its items, so they share it in runs.
constexpr size_t run = 1 << 16;

uintptr_t address_of(const void* data) { return reinterpret_cast<uintptr_t>(data); }
uintptr_t start_of(const secant_bytes& item) { return address_of(item.data); }
uintptr_t end_of(const secant_bytes& item) { return start_of(item) + item.size; }

/// Returns the stride that applies.
size_t check_layout(size_t size, size_t stride, size_t count, const char* name, const Sizes& sizes) {
    if (count == 0) return stride;
    if (!sizes.empty() && std::ranges::count(sizes, size) == 0)
        refuse("`{}`: items must have {} bytes, not {}", name, fmt::join(sizes, " or "), size);
    require(stride == 0 || stride >= size, "`{}`: the stride, {}, is less than the size, {}", name, stride, size);
    require(std::max(size, stride) <= PTRDIFF_MAX / count, "`{}` would be larger than any memory", name);
    return stride == 0 || size == 0 ? size : stride;
}

}  // namespace

Column Arguments::input(const secant_column& column, size_t count, const char* name, const Sizes& sizes) {
    if (column.items != nullptr) {
        input({column.items, sizeof *column.items, 0, nullptr}, count, name);
        add({name, nullptr, 0, 0, count, false, column.items});
        return Column(column.items);
    }
    const size_t stride = check_layout(column.size, column.stride, count, name, sizes);
    add({name, column.data, column.size, stride, count});
    return {column.data, column.size, stride};
}

Output Arguments::output(const secant_output& output, const char* name, const Sizes& sizes) {
    require(output.data != nullptr || count_ == 0, "`{}` is NULL", name);
    const size_t stride = check_layout(output.size, output.stride, count_, name, sizes);
    add({name, output.data, output.size, stride, count_, true});
    return {output.data, output.size, stride};
}

Output Arguments::optional_output(const secant_output& given, const char* name, const Sizes& sizes) {
    return given.data == nullptr && given.size == 0 ? Output() : output(given, name, sizes);
}

void Arguments::listed_output(const secant_bytes* items, const char* name) {
    add({name, nullptr, 0, 0, count_, true, input(items, name)});
}

Arguments::Extent Arguments::extent_of(const Array& array, const char* name, bool written, bool are_addresses) {
    Extent extent{name, array.host, array.size, array.stride, array.count, written};
    if (!array.is_on_device()) return extent;
    // Two buffers may wrap the same memory.
    extent.data = static_cast<const uint8_t*>(array.device.buffer->native()) + array.device.offset;
    extent.buffer = are_addresses ? nullptr : array.device.buffer;
    return extent;
}

void Arguments::Extent::measure() {
    if (items == nullptr) {
        if (count == 0 || size == 0) return;
        require(data != nullptr, "`{}` is NULL", name);
        low = address_of(data);
        high = low + (count - 1) * stride + size;
        return;
    }
    struct Range {
        uintptr_t low = UINTPTR_MAX, high = 0;
        bool in_order = true;
        size_t first_bad = SIZE_MAX;

        void add(const Range& next) {
            in_order = in_order && next.in_order && next.low >= high;
            low = std::min(low, next.low);
            high = std::max(high, next.high);
            first_bad = std::min(first_bad, next.first_bad);
        }
    };
    std::vector<Range> runs(ceil_div(count, run));
    device::parallel_chunks(count, run, [&](size_t first, size_t length) {
        Range range;
        for (size_t i = first; i < first + length; ++i) {
            const secant_bytes item = items[i];
            const bool is_bad = item.data == nullptr || item.size > PTRDIFF_MAX;
            range.add(item.size == 0 ? Range{.in_order = false}
                                     : Range{start_of(item), end_of(item), true, is_bad ? i : SIZE_MAX});
        }
        runs[first / run] = range;
    });
    Range all;
    for (const Range& range : runs) {
        all.add(range);
        bounds_of_runs.emplace_back(range.low, range.high);
    }
    if (all.first_bad != SIZE_MAX)
        refuse("`{}`: item {} {}", name, all.first_bad,
               items[all.first_bad].data == nullptr ? "is NULL" : "would be larger than any memory");
    low = all.low;
    high = all.high;
    if (!written || all.in_order) return;
    std::copy_if(items, items + count, std::back_inserter(sorted), [](secant_bytes item) { return item.size != 0; });
    std::ranges::sort(sorted, {}, start_of);
    const auto clash = [](const secant_bytes& a, const secant_bytes& b) { return end_of(a) > start_of(b); };
    if (std::ranges::adjacent_find(sorted, clash) != sorted.end())
        throw Overlap(fmt::format("two items of `{}` overlap", name));
}

bool Arguments::Extent::meets(uintptr_t from, uintptr_t to) const {
    if (from >= to || to <= low || from >= high) return false;
    // The first item that ends after `from`.
    if (items == nullptr) return from < low + size || low + ((from - low - size) / stride + 1) * stride < to;
    const std::span list = sorted.empty() ? std::span(items, count) : std::span<const secant_bytes>(sorted);
    return start_of(*std::ranges::upper_bound(list, from, {}, end_of)) < to;
}

bool Arguments::Extent::meets(const Extent& other) const {
    if (buffer != other.buffer || other.high <= low || other.low >= high) return false;
    if (items == nullptr && other.items == nullptr && stride == other.stride) {
        const size_t distance = (other.low % stride + stride - low % stride) % stride;
        if (distance >= size && distance + other.size <= stride) return false;
    }
    const Column column = other.items != nullptr ? Column(other.items) : Column(other.data, other.size, other.stride);
    std::atomic<bool> found = false;
    std::vector<size_t> near;
    for (size_t i = 0; i < ceil_div(other.count, run); ++i)
        if (other.items == nullptr || meets(other.bounds_of_runs[i].first, other.bounds_of_runs[i].second))
            near.push_back(i * run);
    device::parallel_for_light(std::min(near.size() * run, other.count), [&](size_t k) {
        const size_t i = near[k / run] + k % run;
        if (i >= other.count) return;
        const uintptr_t from = address_of(column[i].data());
        if (meets(from, from + column[i].size())) found = true;
    });
    return found;
}

void Arguments::add(Extent extent) {
    extent.measure();
    const bool in_place = extent.written && std::exchange(in_place_, false);
    for (const Extent& other : extents_) {
        if (!extent.written && !other.written) continue;
        const Extent &written = extent.written ? extent : other, &second = extent.written ? other : extent;
        if (in_place && !other.written && other.data == extent.data && other.stride == extent.stride) continue;
        if (written.meets(second))
            throw Overlap(fmt::format("`{}` overlaps `{}`{}", written.name, second.name,
                                      in_place && !other.written ? ", and does not begin where that does" : ""));
    }
    extents_.push_back(std::move(extent));
}

}  // namespace secant::runtime
