// The work of `reduce_buckets`, as a CPU does it fastest: in affine coordinates, with inversions shared.
#pragma once

#include "msm/accumulate_affine.h"
#include "msm/reduction_tree.h"

FN bool needs_scaling_var(Xyzz p) { return !xyzz_is_infinity(p) && !is_scaled_var(p); }

/// Of a bucket that needs no scaling.
FN Addend bucket_term_var(GLOBAL const Xyzz* p) {
    return addend(xyzz_is_infinity(*p) ? 0 : (GLOBAL const Affine*)p, false);
}

/// Gives each of `count` buckets zz = zzz = 1, unless it is empty. One that a single slice filled has that already.
KERNEL void scale_buckets(Lane lane, GLOBAL Xyzz* buckets, u32 count, GLOBAL AffineBatch* all) {
    GLOBAL AffineBatch* batch = all + lane_number(lane);
    for (Turn turn = first_turn(lane, count); turn.taken != 0; turn = next_turn(lane, turn, count)) {
        const u32 end = turn.first + turn.taken;
        u32 left = 0;
        for (u32 i = turn.first; i < end; i++)
            if (needs_scaling_var(buckets[i])) batch->runs[left++] = buckets[i].zzz;
        if (left != 0) fe_invert_all(batch->runs, batch->scratch, left, 1);
        for (u32 i = end; left != 0;) {
            const Xyzz p = buckets[--i];
            if (!needs_scaling_var(p)) continue;
            const Fe over_zzz = batch->runs[--left], over_zz = fe_sqr(fe_mul(p.zz, over_zzz));
            buckets[i] = xyzz(fe_mul(p.x, over_zz), fe_mul(p.y, over_zzz), fe_one(), fe_one());
        }
    }
}

/// One level of the tree, on scaled buckets, which stay so.
KERNEL void reduce_affine(Lane lane, GLOBAL Xyzz* buckets, u32 level, u32 count, GLOBAL AffineBatch* all) {
    GLOBAL AffineBatch* batch = all + lane_number(lane);
    affine_batch_clear(batch);
    for (Turn turn = first_turn(lane, count); turn.taken != 0; turn = next_turn(lane, turn, count)) {
        Addend lower[affine_batch_size], upper[affine_batch_size];
        for (u32 j = 0; j < turn.taken; j++) {
            GLOBAL const Xyzz* bucket = reduced_into(buckets, turn.first + j, level);
            lower[j] = bucket_term_var(bucket);
            upper[j] = bucket_term_var(bucket + (1U << level));
        }
        affine_batch_add_var(batch, lower, upper, turn.taken);
        affine_batch_add_var(batch, upper, upper, turn.taken);
        for (u32 j = 0; j < turn.taken; j++)
            *reduced_into(buckets, turn.first + j, level) = xyzz_from_affine_var(affine_batch_take(batch, j));
    }
}
