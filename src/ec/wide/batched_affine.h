// Batched affine addition, eight sums at a time. They stay in 52-bit limbs until they are taken.
#pragma once

#include "ec/batched_affine.h"
#include "ec/wide/point.h"
#include "field/wide/inverse.h"

REPLACES(affine_batch_clear);
REPLACES(affine_batch_read);
REPLACES(affine_batch_take);
REPLACES(affine_batch_put);
REPLACES(affine_batch_add_var);

template <class Fe, class Affine>
struct SlopeFormulas {
    FORMULAS_OF("ec/affine_sum.h");
};
typedef SlopeFormulas<WideFe, WideAffine> WideSlopes;

/// Eight sums, and what one pass of a step leaves for the other.
typedef struct {
    WideAffine sums;
    WideFe other_x, rise, run;
    WideFe runs_before;  ///< the product of those of all earlier blocks
} WideBlock;

enum { wide_blocks = affine_batch_size / wide_lanes };

/// What the memory of an AffineBatch holds here.
typedef struct __attribute__((may_alias)) {
    WideBlock blocks[wide_blocks];
    LaneSet finite[wide_blocks], adding[wide_blocks];
    Affine taken[wide_lanes];  ///< the sums of one block, in stored form
    u32 taken_block;
} WideBatch;

STATIC_ASSERT(wide_batch_fits,
              sizeof(WideBatch) <= sizeof(AffineBatch) && sizeof(AffineBatch) % alignof(WideBatch) == 0);

FN void affine_batch_clear(AffineBatch* memory) {
    WideBatch& batch = *(WideBatch*)memory;
    for (u32 b = 0; b < wide_blocks; b++) {
        batch.blocks[b].sums = {};
        batch.finite[b] = 0;
    }
    batch.taken_block = wide_blocks;
}

OUTLINE void wide_batch_convert(WideBatch& batch, u32 block) {
    affine_scatter([&](u32 i) { return batch.taken + i; }, wide_lanes, batch.blocks[block].sums);
    batch.taken_block = block;
}

FN Affine affine_batch_read(AffineBatch* memory, u32 i) {
    WideBatch& batch = *(WideBatch*)memory;
    const u32 block = i / wide_lanes, lane = i % wide_lanes;
    if ((batch.finite[block] >> lane & 1) == 0) return affine_infinity();
    if (batch.taken_block != block) wide_batch_convert(batch, block);
    return batch.taken[lane];
}

FN Affine affine_batch_take(AffineBatch* memory, u32 i) {
    const Affine sum = affine_batch_read(memory, i);
    ((WideBatch*)memory)->finite[i / wide_lanes] &= ~(1U << i % wide_lanes);
    return sum;
}

FN void affine_batch_put(AffineBatch* memory, u32 i, Affine sum) {
    WideBatch& batch = *(WideBatch*)memory;
    const LaneSet lane = 1U << i % wide_lanes;
    WideAffine& sums = batch.blocks[i / wide_lanes].sums;
    sums = affine_select_lanes(lane, {sum.x, sum.y}, sums);
    batch.finite[i / wide_lanes] |= lane;
}

/// Settles the lanes whose sum or term is infinity, or whose points are opposite. Returns the others, which now have
/// their slope as rise/run. Every run is left invertible.
FN LaneSet wide_block_begin_var(WideBlock& block, LaneSet& finite, const Addend* terms, u32 count) {
    static const Affine none = {};
    const Affine* points[wide_lanes];
    LaneSet negative = 0;
    UNROLL
    for (u32 i = 0; i < wide_lanes; i++) {
        points[i] = i < count && terms[i].point != nullptr ? terms[i].point : &none;
        negative |= (LaneSet)(i < count && terms[i].negative) << i;
    }
    WideAffine q = affine_gather([&](u32 i) { return points[i]; });
    const LaneSet present = all_lanes & ~affine_infinite_lanes(q), starting = present & ~finite;
    LaneSet adding = present & finite;
    q.y = fe_neg_lanes(negative, q.y);
    WideAffine& p = block.sums;
    p = affine_select_lanes(starting, q, p);
    finite |= present;
    if (adding == 0) return 0;

    WideFe run = fe_sub(q.x, p.x);
    block.other_x = q.x;
    block.rise = fe_sub(q.y, p.y);
    const LaneSet same_x = adding & fe_zero_lanes(run);
    if (same_x != 0) {
        run = fe_select_lanes(same_x, fe_add(p.y, q.y), run);
        block.rise = fe_select_lanes(same_x, WideSlopes::tangent_rise(p.x), block.rise);
        const LaneSet opposite = same_x & fe_zero_lanes(run);
        finite &= ~opposite;
        adding &= ~opposite;
    }
    block.run = fe_select_lanes(adding, run, fe_one());
    return adding;
}

/// The two passes of Montgomery's trick are those over the points, so each block is read twice and no more.
OUTLINE void affine_batch_add_var(AffineBatch* memory, const Addend* terms, const Addend* next, u32 used) {
    WideBatch& batch = *(WideBatch*)memory;
    batch.taken_block = wide_blocks;
    const u32 blocks = (used + wide_lanes - 1) / wide_lanes;
    WideFe runs = fe_one();
    LaneSet any = 0;
    for (u32 b = 0; b < blocks; b++) {
        WideBlock& block = batch.blocks[b];
        batch.adding[b] = wide_block_begin_var(block, batch.finite[b], terms + b * wide_lanes, used - b * wide_lanes);
        if (batch.adding[b] == 0) continue;
        any |= batch.adding[b];
        block.runs_before = runs;
        runs = fe_mul(block.runs_before, block.run);
    }
    if (any == 0) return;
    WideFe inverse = fe_invert_var(runs);
    for (u32 b = blocks; b-- > 0;) {
        for (u32 i = b * wide_lanes; i < (b + 1) * wide_lanes && i < used; i++)
            if (next[i].point != nullptr) PREFETCH(*next[i].point);
        if (batch.adding[b] == 0) continue;
        WideBlock& block = batch.blocks[b];
        const WideFe over_run = fe_mul(inverse, block.runs_before);
        inverse = fe_mul(inverse, block.run);
        const WideAffine sums =
            WideSlopes::affine_add_by_slope(block.sums, block.other_x, fe_mul(block.rise, over_run));
        block.sums = affine_select_lanes(batch.adding[b], sums, block.sums);
    }
}
