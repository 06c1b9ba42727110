// The work of accumulate.h, as a CPU does it fastest.
#pragma once

#include "ec/batched_affine.h"
#include "msm/slices.h"

OUTLINE void move_into_var(GLOBAL Xyzz* sum, GLOBAL Affine* term) {
    *sum = xyzz_add_affine_var(*sum, *term);
    *term = affine_infinity();
}

/// A lane takes affine_batch_size slices side by side, with its own element of `all`.
KERNEL void accumulate_affine(Lane lane, GLOBAL Xyzz* buckets, GLOBAL Xyzz* partials, GLOBAL u32* owners,
                              GLOBAL const Entry* entries, GLOBAL const u32* length, GLOBAL const Affine* points,
                              GLOBAL AffineBatch* all) {
    const u32 first = lane_number(lane) * affine_batch_size, slices = lane_count(lane) * affine_batch_size;
    const u32 steps = slice_of(0, slices, *length).end;
    GLOBAL AffineBatch* batch = all + lane_number(lane);
    affine_batch_clear(batch);
    for (u32 own = first; own < first + affine_batch_size; own++) {
        owners[own] = continued_bucket(slice_of(own, slices, *length), entries);
        partials[own] = xyzz_infinity();
    }
    for (u32 step = 0; step < steps; step++) {
        for (u32 j = 0, i = first * steps + step; j < affine_batch_size; j++, i += steps) {
            batch->terms[j] = i < *length ? entry_point_var(entries[i], points) : affine_infinity();
            // In a loop of their own, the requests come faster than a core takes them.
            if (i + 1 < *length) PREFETCH(points[entries[i + 1].point / 2]);
        }
        affine_batch_add_var(batch, affine_batch_size);
        for (u32 j = 0, i = first * steps + step; j < affine_batch_size && i < *length; j++, i += steps) {
            const u32 bucket = entries[i].bucket;
            if (step + 1 == steps || i + 1 == *length || entries[i + 1].bucket != bucket)
                move_into_var(bucket == owners[first + j] ? partials + first + j : buckets + bucket, batch->sums + j);
        }
    }
}
