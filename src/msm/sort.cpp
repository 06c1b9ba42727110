#include "msm/sort.hpp"

#include <algorithm>
#include <bit>

#include "codegen/prelude/cpp.h"
#include "device/rounding.hpp"
#include "msm/records.h"
#include "msm/sort.kernels.hpp"

namespace secant::msm {
namespace {

/// The first pass sorts into `coarse` bins of 2^fine_bits buckets each. It is the only one if a tile then still has
/// several entries for each bin.
struct Bins {
    explicit Bins(size_t buckets)
        : fine_bits(buckets <= 1024 ? 0 : std::min(narrow(std::bit_width((buckets - 1) / 512)), 11U)),
          coarse(narrow(ceil_div(buckets, size_t{1} << fine_bits))) {}

    uint32_t fine_bits, coarse;
};

}  // namespace

size_t sort_counter_bytes(size_t buckets) {
    const Bins bins(buckets);
    return (bins.coarse + (size_t{bins.coarse} << bins.fine_bits)) * sizeof(u32);
}

Sorted enqueue_sort(device::Stream& stream, const device::Module& module, size_t shared_memory, const Sort& sort) {
    // On an H200, tiles of 7168 or groups of 512 make a BN254 MSM of 2^20 terms 2 to 4% slower.
    constexpr uint32_t largest_tile = 4096, placing_lanes = 256, tile_lanes = 1024;
    constexpr device::SharedBytes window{sort_window * sizeof(u32)}, totals{placing_lanes * sizeof(u32)},
        taken{sizeof(u32)};
    const auto tile_size = narrow(std::min<size_t>((shared_memory - window.size - 1024) / sizeof(u32), largest_tile));
    const device::SharedBytes order{tile_size * sizeof(u32)};
    const Bins bins(sort.buckets);
    const device::Pointer coarse = sort.counters, fine = coarse + bins.coarse * sizeof(u32);
    const device::Pointer kept = coarse + (bins.coarse - 1) * sizeof(u32);
    const uint32_t count = narrow(sort.count), tiles = narrow(ceil_div(count, tile_size));
    const auto grid = [&](auto kernel, uint32_t groups, uint32_t lanes) {
        return device::Grid{groups, module.group_size(kernel.name, lanes)};
    };
    const auto pass = [&](device::Pointer to, device::Pointer from, device::Pointer counters, uint32_t spans,
                          uint32_t span, uint32_t shift, uint32_t mask) {
        stream.launch(module, kernels::count_bins, grid(kernels::count_bins, tiles, tile_lanes), counters, from, count,
                      kept, tile_size, shift, mask, window);
        stream.launch(module, kernels::place_bins, grid(kernels::place_bins, spans, placing_lanes), counters, span,
                      coarse, totals);
        stream.launch(module, kernels::fill_bins, grid(kernels::fill_bins, tiles, tile_lanes), to, counters, from,
                      count, kept, tile_size, shift, mask, window, order, taken);
    };
    stream.clear(sort.counters, sort_counter_bytes(sort.buckets));
    pass(sort.spare, sort.entries, coarse, 1, bins.coarse, bins.fine_bits, 0);
    if (bins.fine_bits == 0) return {sort.spare, kept};
    pass(sort.entries, sort.spare, fine, bins.coarse, 1U << bins.fine_bits, 0, ~0U << bins.fine_bits);
    return {sort.entries, kept};
}

}  // namespace secant::msm
