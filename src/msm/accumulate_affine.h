// The work of accumulate.h, as a CPU does it fastest.
#pragma once

#include "ec/batched_affine.h"
#include "msm/slices.h"

OUTLINE void add_affine_into_var(GLOBAL Xyzz* sum, Affine term) { *sum = xyzz_add_affine_var(*sum, term); }

FN bool is_scaled_var(Xyzz p) { return (bool)((u32)fe_equal(p.zz, fe_one()) & (u32)fe_equal(p.zzz, fe_one())); }

/// Moves what earlier chunks left in a bucket to sum j. The first term would otherwise spend its step on no addition,
/// and the last be followed by one in XYZZ coordinates, which costs as much as two to six of the batch's.
FN void resume_bucket_var(GLOBAL AffineBatch* batch, u32 j, GLOBAL Xyzz* bucket) {
    if (!is_scaled_var(*bucket)) return;
    affine_batch_put(batch, j, affine(bucket->x, bucket->y));
    *bucket = xyzz_infinity();
}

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
    for (u32 j = 0, own = first; j < affine_batch_size; j++, own++) {
        const Slice slice = slice_of(own, slices, *length);
        owners[own] = continued_bucket(slice, entries);
        partials[own] = xyzz_infinity();
        if (slice.first < slice.end && owners[own] == no_bucket)
            resume_bucket_var(batch, j, buckets + entries[slice.first].bucket);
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
            add_affine_into_var(bucket == owners[first + j] ? partials + first + j : buckets + bucket,
                                affine_batch_take(batch, j));
            if (!goes_on) continue;
            GLOBAL Xyzz* next = buckets + entries[i + 1].bucket;
            resume_bucket_var(batch, j, next);
            PREFETCH(next[1]);  // which is mostly the one after it
        }
    }
}
