// The work of accumulate.h, as a CPU does it fastest.
#pragma once

#include "algebra/strands.h"
#include "msm/shares.h"

OUTLINE void move_into_var(GLOBAL Xyzz* sum, GLOBAL Affine* term) {
    *sum = xyzz_add_affine_var(*sum, *term);
    *term = affine_infinity();
}

/// A lane takes strand_count shares side by side, with its own element of `all`.
KERNEL void accumulate_strands(Lane lane, GLOBAL Xyzz* buckets, GLOBAL Xyzz* carries, GLOBAL u32* carried,
                               GLOBAL const Entry* entries, GLOBAL const u32* length, GLOBAL const Affine* points,
                               GLOBAL Strands* all) {
    const u32 first = lane_number(lane) * strand_count, shares = lane_count(lane) * strand_count;
    const u32 steps = share_of(0, shares, *length).end;
    GLOBAL Strands* strands = all + lane_number(lane);
    strands_clear(strands);
    for (u32 own = first; own < first + strand_count; own++) {
        carried[own] = continued_bucket(share_of(own, shares, *length), entries);
        carries[own] = xyzz_infinity();
    }
    for (u32 step = 0; step < steps; step++) {
        for (u32 j = 0, i = first * steps + step; j < strand_count; j++, i += steps) {
            strands->terms[j] = i < *length ? entry_point_var(entries[i], points) : affine_infinity();
            // In a loop of their own, the requests come faster than a core takes them.
            if (i + 1 < *length) PREFETCH(points[entries[i + 1].point / 2]);
        }
        strands_step_var(strands, strand_count);
        for (u32 j = 0, i = first * steps + step; j < strand_count && i < *length; j++, i += steps) {
            const u32 bucket = entries[i].bucket;
            if (step + 1 == steps || i + 1 == *length || entries[i + 1].bucket != bucket)
                move_into_var(bucket == carried[first + j] ? carries + first + j : buckets + bucket, strands->sums + j);
        }
    }
}
