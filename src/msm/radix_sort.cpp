#include <algorithm>
#include <bit>

#include "codegen/prelude/cpp.h"
#include "device/rounding.hpp"
#include "msm/radix_sort.kernels.hpp"
#include "msm/sort.hpp"

namespace secant::msm {
namespace {

/// The cache lines that a pass is filling then take a quarter of a megabyte.
constexpr size_t most_bits = 12;
/// Fewer entries take less time than waking a thread, or than placing its counters.
constexpr size_t shortest_part = size_t{4} << most_bits;

size_t parts_of(size_t count, size_t threads) { return std::clamp<size_t>(count / shortest_part, 1, threads); }

}  // namespace

size_t radix_sort_counter_bytes(size_t count, size_t buckets, size_t threads) {
    return (1 + parts_of(count, threads) * std::min(std::bit_ceil(buckets), size_t{1} << most_bits)) * sizeof(u32);
}

Sorted enqueue_radix_sort(device::Stream& stream, const device::Module& module, size_t threads, const Sort& sort) {
    const size_t all_bits = std::bit_width(sort.buckets - 1),
                 passes = std::max<size_t>(ceil_div(all_bits, most_bits), 1);
    const uint32_t bits = narrow(ceil_div(all_bits, passes)), count = narrow(sort.count);
    const device::Grid parts{narrow(parts_of(count, threads)), 1};
    const device::SharedBytes own{sizeof(u32) << bits};
    const device::Pointer kept = sort.counters, counters = kept + sizeof(u32);
    device::Pointer from = sort.entries, to = sort.spare;
    for (uint32_t pass = 0; pass < passes; ++pass, std::swap(from, to)) {
        stream.launch(module, kernels::count_parts, parts, counters, from, count, kept, pass * bits, bits, own);
        stream.launch(module, kernels::place_parts, {1, 1}, counters, parts.groups << bits, kept);
        stream.launch(module, kernels::move_parts, parts, to, counters, from, count, kept, pass * bits, bits, own);
    }
    return {from, kept};
}

}  // namespace secant::msm
