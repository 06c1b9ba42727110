// Transforms over Fr, in passes of many stages. docs/ntt.md derives them.
//
// After `done` stages of a transform of size n, a value belongs to the low `done` bits k of an output's index and the
// remaining low bits j of an input's. It lies at the index whose bits are reversed(k) followed by j; or, in the
// mirrored layout, at the reverse of that. So natural input and bit-reversed output are plain, and the other two
// mirrored. A pass takes the top `stages` bits of j as its rows, and all other bits, with the number in the batch, as
// its columns.
#pragma once

#include "field/elements.h"
#include "ntt/codes.h"
#include "ntt/tile.h"

typedef struct {
    u32 done, stages, left;  ///< the stages before this pass, in it and after it
    u32 column_bits;         ///< of a tile
} Pass;

typedef struct {
    u32 row, slot;
    u64 column, index;
} Cell;

/// Cell `i` of a group's tile, numbered so that neighbours are neighbours in memory.
FN Cell locate(Pass pass, u32 group, u32 i, bool mirrored) {
    const u32 below = mirrored ? pass.done : pass.left;  // bits of the index, under those of the row
    const u32 counted = below == 0 ? low_bits(i, pass.stages) : i >> pass.column_bits;
    const u32 offset = below == 0 ? i >> pass.stages : low_bits(i, pass.column_bits);
    const u32 other = mirrored ? reverse_bits(counted, pass.stages) : counted;
    Cell cell;
    cell.row = below == 0 ? other : counted;
    cell.slot = cell.row << pass.column_bits | offset;
    cell.column = (u64)group << pass.column_bits | offset;
    // The first pass may change the layout, so it numbers its columns as the plain one does. The others follow theirs.
    u64 around = cell.column;
    if (mirrored && pass.done == 0) around = around >> pass.left << pass.left | reverse_bits((u32)around, pass.left);
    cell.index =
        (around >> below << pass.stages | (below == 0 ? counted : other)) << below | low_bits((u32)around, below);
    return cell;
}

enum { loads_at_once = 4 };

/// Loads the tile of a first pass that has no factors. With no product to wait behind, a lane has several loads under
/// way at once, which saves 6% of the pass on an H100.
FN void load_without_factors(Lane lane, Pass pass, SHARED Piece* tile, GLOBAL const Fr* in, u64 columns,
                             bool mirrored) {
    const u32 bits = pass.stages + pass.column_bits;
    NO_UNROLL
    for (u32 first = lane.index; first < 1U << bits; first += loads_at_once * lane.group_size) {
        Fr x[loads_at_once];
        u32 slots[loads_at_once];
        UNROLL
        for (u32 j = 0; j < loads_at_once; j++) {
            const u32 i = first + j * lane.group_size;
            const Cell cell = locate(pass, lane.group, i, mirrored);
            slots[j] = cell.slot;
            x[j] = fr_zero();
            if (i < 1U << bits && cell.column < columns) x[j] = in[cell.index];
        }
        UNROLL
        for (u32 j = 0; j < loads_at_once; j++)
            if (first + j * lane.group_size < 1U << bits)
                tile_put(tile, bits, scatter(slots[j]), element_in_range(x[j]));
    }
}

/// A group loads a tile, multiplies it by factors, transforms its columns and stores it. `out` may be `in`, unless the
/// layout changes and other passes follow.
///
/// The factor of row j is low[k mod 2^low_k_bits][j]·high[k / 2^low_k_bits][j], and that of the column's output m is
/// `after[m]`, each only if its flag is set.
OCCUPANCY(128, 6)
KERNEL void transform_pass(Lane lane, GLOBAL Fr* out, GLOBAL const Fr* in, u64 columns, u32 done, u32 stages, u32 left,
                           u32 column_bits, u32 flags, GLOBAL const Root* roots, GLOBAL const Fr* low,
                           GLOBAL const Fr* high, u32 low_k_bits, GLOBAL const Fr* after, SHARED Piece* tile) {
    const Pass pass = {done, stages, left, column_bits};
    const u32 bits = stages + column_bits;
    const bool mirrored = (flags & pass_mirrored_input) != 0;
    if ((flags & pass_low_factors) == 0) {
        load_without_factors(lane, pass, tile, in, columns, mirrored);
    } else {
        NO_UNROLL
        for (u32 i = lane.index; i < 1U << bits; i += lane.group_size) {
            const Cell cell = locate(pass, lane.group, i, mirrored);
            const u32 k = mirrored ? low_bits((u32)cell.column, done) : reverse_bits((u32)(cell.column >> left), done);
            Fr x = fr_zero();
            if (cell.column < columns) x = in[cell.index];
            if (done == 0) x = element_in_range(x);
            Fr factor = low[low_bits(k, low_k_bits) << stages | cell.row];
            if ((flags & pass_high_factors) != 0) factor = fr_mul(factor, high[k >> low_k_bits << stages | cell.row]);
            tile_put(tile, bits, scatter(cell.slot), fr_mul(x, factor));
        }
    }
    tile_transform(lane, tile, stages, column_bits, roots);
    NO_UNROLL
    for (u32 i = lane.index; i < 1U << bits; i += lane.group_size) {
        const Cell cell = locate(pass, lane.group, i, (flags & pass_mirrored_output) != 0);
        Fr x = tile_get(tile, bits, scatter(cell.slot));
        if ((flags & pass_final_factors) != 0) x = fr_mul(x, after[reverse_bits(cell.row, stages)]);
        if (cell.column < columns) out[cell.index] = x;
    }
}

/// table[k][j] = scale·uᵏ·vʲ·wᵏʲ, in 2^k_bits rows of 2^j_bits. `seeds` has the plain scale, u, v and w.
/// Entries are of the type Root if `as_roots` is 1.
KERNEL void fill_factors(Lane lane, GLOBAL Fr* table, u32 k_bits, u32 j_bits, u32 as_roots, GLOBAL const Fr* seeds) {
    const u32 run_bits = j_bits < factor_run_bits ? j_bits : (u32)factor_run_bits;
    const u32 first = lane_number(lane) << run_bits, k = first >> j_bits;
    if (k >= 1U << k_bits) return;
    const Fr ratio = fr_power_step(fr_power_var(element_import(seeds[3], 0), k), 0, element_import(seeds[2], 0));
    Fr factor = fr_power_step(fr_power_var(element_import(seeds[1], 0), k), 0, element_import(seeds[0], 0));
    factor = fr_power_step(factor, 0, fr_power_var(ratio, low_bits(first, j_bits)));
    for (u32 i = 0; i < 1U << run_bits; i++) {
        table[(first + i) << as_roots] = factor;
        if (as_roots != 0) table[2 * (first + i) + 1] = fr_shift(factor);
        factor = fr_power_step(factor, 0, ratio);
    }
}
