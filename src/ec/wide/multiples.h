// store_multiples_var for the lanes of a warp together.
#pragma once

#include "ec/multiples.h"
#include "ec/wide/point.h"
#include "field/wide/inverse.h"
#include "field/wide/together.h"

REPLACES(store_multiples_var);

typedef struct {
    Affine* entries;
    Fe* scratch;
    Affine p;
    u32 first, bits, count;
} MultiplesRun;

OUTLINE void store_multiples_together_var(Requests<MultiplesRun> runs) {
    const u32 count = runs[0].count;
    for (u32 i = 0; i < runs.count; i++)
        if (runs[i].bits != runs[0].bits || runs[i].count != count) __builtin_trap();
    const auto entry = [&](u32 j) { return [&runs, j](u32 i) { return runs[i].entries + j; }; };
    const auto scratch = [&](u32 j) { return [&runs, j](u32 i) { return runs[i].scratch + j; }; };
    const WideAffine p = affine_gather([&](u32 i) { return &runs[i].p; });
    const LaneSet finite = all_lanes & ~affine_infinite_lanes(p);
    WideJacobian sum = {};
    for (u32 bit = runs[0].bits; bit-- > 0;) {
        LaneSet adds = 0;
        for (u32 i = 0; i < wide_lanes; i++) adds |= (runs[i].first >> bit & 1) << i;
        sum = point_add_affine_lanes_var(adds & finite, point_double_outline(sum), p);
    }
    // Montgomery's trick, in which infinity has z = 1, and 0 in place of the product of the z before it.
    WideFe product = fe_one();
    for (u32 j = 0; j < count; j++) {
        sum = point_add_affine_lanes_var(finite, sum, p);
        const LaneSet infinite = fe_zero_lanes(sum.z);
        const WideFe z = fe_select_lanes(infinite, fe_one(), sum.z);
        affine_scatter(entry(j), runs.count, {sum.x, sum.y});
        fe_scatter(scratch(j), runs.count, z);
        fe_scatter(scratch(count + j), runs.count, fe_select_lanes(infinite, {}, product));
        product = fe_mul(product, z);
    }
    WideFe inverse = fe_invert_var(product);
    for (u32 j = count; j-- > 0;) {
        const WideAffine scaled = affine_gather(entry(j));
        affine_scatter(entry(j), runs.count,
                       affine_scale(scaled.x, scaled.y, fe_mul(inverse, fe_gather(scratch(count + j)))));
        inverse = fe_mul(inverse, fe_gather(scratch(j)));
    }
}

/// All lanes of a launch must give the same `bits` and `count`.
FN void store_multiples_var(Affine* entries, Fe* scratch, Affine p, u32 first, u32 bits, u32 count) {
    MultiplesRun run = {entries, scratch, p, first, bits, count};
    ask_together<store_multiples_together_var, rank_multiplication>(run);
}
