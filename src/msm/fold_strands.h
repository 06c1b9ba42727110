// The work of `fold_buckets`, as a CPU does it fastest: in affine coordinates, with inversions shared.
#pragma once

#include "algebra/strands.h"
#include "algebra/xyzz.h"
#include "msm/fold_tree.h"

FN bool needs_scaling_var(Xyzz p) {
    return !xyzz_is_infinity(p) && !(fe_equal(p.zz, fe_one()) && fe_equal(p.zzz, fe_one()));
}

/// Of a bucket that needs no scaling.
FN Affine bucket_point_var(Xyzz p) { return xyzz_is_infinity(p) ? affine_infinity() : affine(p.x, p.y); }

/// Gives each of `count` buckets zz = zzz = 1, unless it is empty. One that a single strand filled has that already.
KERNEL void scale_buckets(Lane lane, GLOBAL Xyzz* buckets, u32 count, GLOBAL Strands* all) {
    GLOBAL Strands* strands = all + lane_number(lane);
    for (Turn turn = first_turn(lane, count); turn.taken != 0; turn = next_turn(lane, turn, count)) {
        const u32 end = turn.first + turn.taken;
        u32 left = 0;
        for (u32 i = turn.first; i < end; i++)
            if (needs_scaling_var(buckets[i])) strands->runs[left++] = buckets[i].zzz;
        if (left != 0) fe_invert_all(strands->runs, strands->scratch, left, 1);
        for (u32 i = end; left != 0;) {
            const Xyzz p = buckets[--i];
            if (!needs_scaling_var(p)) continue;
            const Fe over_zzz = strands->runs[--left], over_zz = fe_sqr(fe_mul(p.zz, over_zzz));
            buckets[i] = xyzz(fe_mul(p.x, over_zz), fe_mul(p.y, over_zzz), fe_one(), fe_one());
        }
    }
}

/// One level of the tree, on scaled buckets, which stay so.
KERNEL void fold_strands(Lane lane, GLOBAL Xyzz* buckets, u32 level, u32 count, GLOBAL Strands* all) {
    GLOBAL Strands* strands = all + lane_number(lane);
    for (Turn turn = first_turn(lane, count); turn.taken != 0; turn = next_turn(lane, turn, count)) {
        for (u32 j = 0; j < turn.taken; j++) {
            GLOBAL const Xyzz* lower = folded_into(buckets, turn.first + j, level);
            strands->sums[j] = bucket_point_var(*lower);
            strands->terms[j] = bucket_point_var(lower[1U << level]);
        }
        strands_step_var(strands, turn.taken);
        for (u32 j = 0; j < turn.taken; j++)
            *folded_into(buckets, turn.first + j, level) = xyzz_from_affine_var(strands->sums[j]);
    }
}
