// Batched affine addition as a GPU does it fastest: a list is halved several times, by adding neighbours in pairs.
//
// The list comes in blocks of 2^levels entries with one bucket. Lanes take blocks in turn. A lane does a level of all
// the blocks that its scratch has space for, with one inversion, and then the next level.
#pragma once

#include "ec/affine_sum.h"
#include "msm/records.h"

typedef struct {
    GLOBAL const Affine *p, *q;
    u32 signs;  ///< bit 0 negates p, and bit 1 q
} Pair;

/// What one level of one lane reads. Its arrays have an element every `stride`.
typedef struct {
    GLOBAL const Entry* entries;  ///< of its first block; null after the first level
    GLOBAL const Affine *points, *infinity, *sums;
    u32 stride, levels, count;
} Level;

typedef struct ALIGNED(16) {
    Entry p, q;
} EntryPair;

/// These two are apart so that a loop can read ahead, and so k may be beyond either end.
FN EntryPair entries_of(Level level, u32 k) {
    EntryPair entries = {{0, 0}, {0, 0}};
    const u32 bits = level.levels - 1;
    if (level.entries != 0 && k < level.count)
        entries =
            ((GLOBAL const EntryPair*)level.entries)[((k >> bits) * level.stride << bits) + (k & ((1U << bits) - 1))];
    return entries;
}

FN Pair pair_of(Level level, u32 k, EntryPair entries) {
    Pair pair = {level.infinity, level.infinity, (entries.p.point & 1) | (entries.q.point & 1) << 1};
    if (k >= level.count) return pair;
    if (level.entries == 0) {
        pair.p = level.sums + 2 * k * level.stride;
        pair.q = pair.p + level.stride;
    } else {
        if (entries.p.point / 2 != no_point) pair.p = level.points + entries.p.point / 2;
        if (entries.q.point / 2 != no_point) pair.q = level.points + entries.q.point / 2;
    }
    return pair;
}

FN Limb lowest_limb(Fe a) {
#if FE_DEGREE == 2
    return a.c0.limb[0];
#else
    return a.limb[0];
#endif
}

/// A quick test. If it fails, the points are finite and have different x.
FN bool may_be_special_var(Fe x, Fe other_x) {
    return lowest_limb(x) == lowest_limb(other_x) || lowest_limb(x) == 0 || lowest_limb(other_x) == 0;
}

/// Multiplies the runs from the last to the first, and keeps for each the product of those after it.
FN Fe multiply_runs_var(Level level, GLOBAL Fe* products) {
    Pair pair = pair_of(level, level.count - 1, entries_of(level, level.count - 1));
    EntryPair ahead = entries_of(level, level.count - 2);
    Fe product = fe_one(), x = pair.p->x, other_x = pair.q->x;
    NO_UNROLL
    for (u32 k = level.count; k-- > 0;) {
        Fe run = fe_sub(other_x, x);
        if (may_be_special_var(x, other_x)) {
            run = affine_run_var(affine_neg_if((pair.signs & 1) != 0, affine(x, pair.p->y)),
                                 affine_neg_if((pair.signs & 2) != 0, affine(other_x, pair.q->y)));
            run = fe_select(fe_is_zero(run), fe_one(), run);
        }
        pair = pair_of(level, k - 1, ahead);
        x = pair.p->x;
        other_x = pair.q->x;
        ahead = entries_of(level, k - 2);
        products[k * level.stride] = product;
        product = fe_mul(product, run);
    }
    return product;
}

/// `out` may be the level's own `sums`.
FN void add_level_var(Level level, GLOBAL Fe* products, GLOBAL Affine* out) {
    Fe inverse = fe_invert(multiply_runs_var(level, products));
    EntryPair ahead = entries_of(level, 0);
    NO_UNROLL
    for (u32 k = 0; k < level.count; k++) {
        const Pair pair = pair_of(level, k, ahead);
        ahead = entries_of(level, k + 1);
        const Fe product = products[k * level.stride];
        Affine p = *pair.p, q = *pair.q;
        const Fe shifted = fe_shift(inverse), over_run = fe_mul_shifted(product, inverse, shifted);
        p = affine_neg_if((pair.signs & 1) != 0, p);
        q = affine_neg_if((pair.signs & 2) != 0, q);
        Fe run = fe_sub(q.x, p.x), rise = fe_sub(q.y, p.y);
        bool has_slope = true;
        if (may_be_special_var(p.x, q.x)) {
            run = affine_run_var(p, q);
            has_slope = !fe_is_zero(run);
            if (has_slope)
                rise = affine_rise_var(p, q);
            else
                out[k * level.stride] = affine_add_without_slope_var(p, q);
        }
        if (!has_slope) continue;
        inverse = fe_mul_shifted(run, inverse, shifted);
        out[k * level.stride] = affine_add_by_slope(p, q.x, fe_mul(rise, over_run));
    }
}

enum { pair_groups = PAIR_GROUPS(sizeof(Fe)) };

/// Makes a shorter list from one of `*length` entries, with each block's sum in `totals`. A lane has space for
/// `most_pairs`, a multiple of 2^(levels − 1), in `products`, and for one more in `sums`.
OCCUPANCY(accumulate_group_size, pair_groups)
KERNEL void add_pairs(Lane lane, GLOBAL Affine* totals, GLOBAL Entry* shorter, GLOBAL u32* shorter_length,
                      GLOBAL const Entry* entries, GLOBAL const u32* length, GLOBAL const Affine* points, u32 levels,
                      u32 most_pairs, GLOBAL Affine* sums, GLOBAL Fe* products) {
    const u32 own = lane_number(lane), lanes = lane_count(lane), blocks = *length >> levels;
    if (own == 0) *shorter_length = blocks;
    if (own >= blocks) return;
    GLOBAL Affine* infinity = sums + most_pairs * lanes + own;
    *infinity = affine_infinity();
    const u32 rows = (blocks - own - 1) / lanes + 1, turns = (rows - 1) / (most_pairs >> (levels - 1)) + 1;
    const u32 each = (rows - 1) / turns + 1;
    NO_UNROLL
    for (u32 row = 0; row < rows; row += each) {
        const u32 first = row * lanes + own, now = rows - row < each ? rows - row : each;
        NO_UNROLL
        for (u32 left = levels; left-- > 0;) {
            const Level level = {left + 1 == levels ? entries + (first << levels) : 0,
                                 points,
                                 infinity,
                                 sums + own,
                                 lanes,
                                 levels,
                                 now << left};
            add_level_var(level, products + own, left == 0 ? totals + first : sums + own);
        }
        for (u32 block = first; block < first + now * lanes; block += lanes) {
            const Entry total = {entries[block << levels].bucket, 2 * block};
            shorter[block] = total;
        }
    }
}
