// The work of accumulate.h, as a CPU does it fastest.
#pragma once

#include "ec/batched_affine.h"
#include "msm/slices.h"

OUTLINE void add_affine_into_var(GLOBAL Xyzz* sum, Affine term) { *sum = xyzz_add_affine_var(*sum, term); }

/// The terms of the entries `first`, `first + steps` and so on, one of each slice.
FN void list_terms(PRIVATE Addend* terms, GLOBAL const Entry* entries, u32 length, u32 first, u32 steps,
                   GLOBAL const Affine* points) {
    for (u32 j = 0, i = first; j < affine_batch_size; j++, i += steps)
        terms[j] = i < length ? addend(points + entries[i].point / 2, (entries[i].point & 1) != 0) : addend(0, false);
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
    Addend terms[2][affine_batch_size];
    list_terms(terms[0], entries, *length, first * steps, steps, points);
    for (u32 step = 0; step < steps; step++) {
        list_terms(terms[~step & 1], entries, *length, first * steps + step + 1, steps, points);
        affine_batch_add_var(batch, terms[step & 1], terms[~step & 1], affine_batch_size);
        for (u32 j = 0, i = first * steps + step; j < affine_batch_size && i < *length; j++, i += steps) {
            const u32 bucket = entries[i].bucket;
            const bool goes_on = step + 1 < steps && i + 1 < *length;
            if (goes_on && entries[i + 1].bucket == bucket) continue;
            if (goes_on) PREFETCH(buckets[entries[i + 1].bucket]);
            add_affine_into_var(bucket == owners[first + j] ? partials + first + j : buckets + bucket,
                                affine_batch_take(batch, j));
        }
    }
}
