// transform_pass on eight columns side by side, whose butterflies have the same roots.
#pragma once

#include "field/wide/fr.h"
#include "ntt/scalars.h"

REPLACES(transform_pass);

enum {
    wide_column_bits = 3,
    least_wide_columns = 2,  ///< one alone is quicker without vectors
    rows_fetched_ahead = 4   ///< on a Xeon, 2 to 8 save a sixth of the time, and 16 saves less
};

/// Transforms 2^left rows, which are block `block` of tile_transform. Depth first, so most stages stay in the cache.
OUTLINE void transform_block(WideFr* rows, u32 left, u32 block, u32 stages, const Root* roots) {
    const u32 half = 1U << (left - 1);
    const WideFr root = roots[reverse_bits(block, stages - 1)].value;
    for (u32 i = 0; i < half; i++) {
        const WideFr x = rows[i], y = block != 0 ? fr_mul(rows[half + i], root) : rows[half + i];
        rows[i] = fr_add(x, y);
        rows[half + i] = fr_sub(x, y);
    }
    if (left == 1) return;
    transform_block(rows, left - 1, 2 * block, stages, roots);
    transform_block(rows + half, left - 1, 2 * block + 1, stages, roots);
}

/// Where eight columns lie. An element's index is its column's start plus its row's offset.
struct WideColumns {
    /// Lanes beyond `count` repeat the first column.
    WideColumns(Pass of_pass, u32 eighth, u32 count, bool is_mirrored) : pass(of_pass), mirrored(is_mirrored) {
        for (u32 i = 0; i < wide_lanes; i++) starts[i] = locate(pass, eighth, number(0, i < count ? i : 0), mirrored);
    }

    /// In the order of memory.
    Cell row(u32 counted) const { return locate(pass, 0, number(counted, 0), mirrored); }

    /// Unless it is inlined, GCC drops a function that only prefetches.
    [[gnu::always_inline]] void prefetch(const Fr* elements, u32 counted) const {
        if (counted >> pass.stages != 0) return;
        const u64 offset = row(counted).index;
        for (const Cell& start : starts) __builtin_prefetch(elements + start.index + offset, 0, 2);
    }

    u32 number(u32 counted, u32 lane) const {
        return (mirrored ? pass.done : pass.left) == 0 ? lane << pass.stages | counted
                                                       : counted << wide_column_bits | lane;
    }

    Pass pass;
    bool mirrored;
    Cell starts[wide_lanes];
};

OUTLINE WideFr fr_mul_outline(const WideFr& a, const WideFr& b) { return fr_mul(a, b); }

/// A group takes the sets of eight columns that begin among its own.
KERNEL void transform_pass(Lane lane, Fr* out, const Fr* in, u64 columns, u32 done, u32 stages, u32 left,
                           u32 column_bits, u32 flags, const Root* roots, const Fr* low, const Fr* high, u32 low_k_bits,
                           const Fr* after, Piece* tile) {
    if (columns < least_wide_columns || stages == 0)
        return transform_pass_scalar(lane, out, in, columns, done, stages, left, column_bits, flags, roots, low, high,
                                     low_k_bits, after, tile);
    const Pass pass = {done, stages, left, wide_column_bits};
    WideFr* const rows = (WideFr*)tile;
    const u64 begin = (u64)lane.group << column_bits, end = begin + (1U << column_bits);
    for (u64 first = (begin + wide_lanes - 1) / wide_lanes * wide_lanes; first < end && first < columns;
         first += wide_lanes) {
        const u32 count = columns - first < wide_lanes ? (u32)(columns - first) : (u32)wide_lanes;
        const WideColumns from(pass, (u32)(first / wide_lanes), count, (flags & pass_mirrored_input) != 0);
        u32 k[wide_lanes];
        for (u32 i = 0; i < wide_lanes; i++) {
            const u64 column = from.starts[i].column;
            k[i] = from.mirrored ? low_bits((u32)column, done) : reverse_bits((u32)(column >> left), done);
        }
        for (u32 counted = 0; counted < 1U << stages; counted++) {
            from.prefetch(in, counted + rows_fetched_ahead);
            const Cell cell = from.row(counted);
            WideFr x = fr_gather([&](u32 i) { return in + from.starts[i].index + cell.index; });
            // The first product also reduces a caller's integers.
            x = fr_mul_outline(x, (flags & pass_low_factors) == 0 ? WideFr(fr_one()) : fr_gather([&](u32 i) {
                                   return low + (low_bits(k[i], low_k_bits) << stages | cell.row);
                               }));
            if ((flags & pass_high_factors) != 0)
                x = fr_mul_outline(x,
                                   fr_gather([&](u32 i) { return high + (k[i] >> low_k_bits << stages | cell.row); }));
            rows[cell.row] = x;
        }
        transform_block(rows, stages, 0, stages, roots);
        const WideColumns to(pass, (u32)(first / wide_lanes), count, (flags & pass_mirrored_output) != 0);
        for (u32 counted = 0; counted < 1U << stages; counted++) {
            to.prefetch(out, counted + rows_fetched_ahead);
            const Cell cell = to.row(counted);
            WideFr x = rows[cell.row];
            if ((flags & pass_final_factors) != 0) x = fr_mul_outline(x, after[reverse_bits(cell.row, stages)]);
            fr_scatter([&](u32 i) { return out + to.starts[i].index + cell.index; }, count, x);
        }
    }
}
