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
    return (2 * bins.coarse + 1 + (size_t{bins.coarse} << bins.fine_bits)) * sizeof(u32);
}

Sorted enqueue_sort(device::Stream& stream, const device::Module& module, const device::Properties& device,
                    const Sort& sort) {
    // On an H200, tiles of 7168 or groups of 512 make a BN254 MSM of 2^20 terms 2 to 4% slower.
    constexpr uint32_t largest_tile = 4096, placing_lanes = 256, tile_lanes = 1024;
    constexpr device::SharedBytes window{sort_window * sizeof(u32)}, totals{placing_lanes * sizeof(u32)},
        taken{sizeof(u32)};
    const auto tile_size =
        narrow(std::min<size_t>((device.shared_memory - window.size - 1024) / sizeof(u32), largest_tile));
    const device::SharedBytes order{tile_size * sizeof(u32)};
    const Bins bins(sort.buckets);
    const device::Pointer coarse = sort.counters, padded = coarse + bins.coarse * sizeof(u32);
    const device::Pointer fine = padded + (bins.coarse + 1) * sizeof(u32);
    const device::Pointer kept = coarse + (bins.coarse - 1) * sizeof(u32);
    const uint32_t count = narrow(sort.count);
    device::Pointer length = kept;
    const auto grid = [&](auto kernel, size_t groups, uint32_t lanes) {
        return device::Grid{narrow(groups), module.group_size(kernel.name, lanes)};
    };
    const auto pass = [&](device::Pointer to, device::Pointer from, device::Pointer counters, uint32_t spans,
                          uint32_t span, uint32_t shift, uint32_t mask) {
        // Counting keeps no order, so its tiles are larger: while the device has two waves of them, and a tile of an
        // even list stays within its window.
        const size_t tiles = std::min<size_t>(count / (4 * device.compute_units), count / spans / 2) / tile_size;
        const uint32_t counted = tile_size * narrow(std::clamp<size_t>(tiles, 1, 8));
        stream.launch(module, kernels::count_bins, grid(kernels::count_bins, ceil_div(count, counted), tile_lanes),
                      counters, from, count, kept, counted, shift, mask, window);
        const uint32_t padding = shift == 0 ? (1U << sort.block_bits) - 1 : 0;
        if (padding != 0) {
            stream.launch(module, kernels::total_bins, grid(kernels::total_bins, spans, placing_lanes), padded,
                          counters, span, padding);
            stream.launch(module, kernels::place_bins, grid(kernels::place_bins, 1, placing_lanes), padded, spans + 1,
                          0U, padded, totals);
            length = padded + spans * sizeof(u32);
        }
        stream.launch(module, kernels::place_bins, grid(kernels::place_bins, spans, placing_lanes), counters, span,
                      padding, padding != 0 ? padded + sizeof(u32) : coarse, totals);
        stream.launch(module, kernels::fill_bins, grid(kernels::fill_bins, ceil_div(count, tile_size), tile_lanes), to,
                      counters, from, count, kept, tile_size, shift, mask, window, order, taken);
        if (padding != 0)
            stream.launch(module, kernels::pad_bins, module.cover(kernels::pad_bins, sort.buckets), to, counters,
                          narrow(sort.buckets), padding);
    };
    stream.clear(sort.counters, sort_counter_bytes(sort.buckets));
    pass(sort.spare, sort.entries, coarse, 1, bins.coarse, bins.fine_bits, 0);
    if (bins.fine_bits == 0) return {sort.spare, length};
    pass(sort.entries, sort.spare, fine, bins.coarse, 1U << bins.fine_bits, 0, ~0U << bins.fine_bits);
    return {sort.entries, length};
}

}  // namespace secant::msm
