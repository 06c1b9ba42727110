// The hot kernel of an MSM, in a module of its own.
#pragma once

#include "msm/slices.h"

enum { accumulate_groups = ACCUMULATE_GROUPS(sizeof(Fe)) };

/// Adds the `*length` sorted entries to their buckets. A lane takes a slice, and has an element of `partials` and
/// `owners`.
OCCUPANCY(accumulate_group_size, accumulate_groups)
KERNEL void accumulate(Lane lane, GLOBAL Xyzz* buckets, GLOBAL Xyzz* partials, GLOBAL u32* owners,
                       GLOBAL const Entry* entries, GLOBAL const u32* length, GLOBAL const Affine* points) {
    const u32 own = lane_number(lane);
    const Slice slice = slice_of(own, lane_count(lane), *length);
    const u32 continued = owners[own] = continued_bucket(slice, entries);
    if (slice.first >= slice.end) return;

    u32 bucket = entries[slice.first].bucket;
    GLOBAL Xyzz* home = buckets + bucket;
    if (continued != no_bucket) {
        home = partials + own;
        xyzz_store(home, xyzz_infinity());
    }
    Xyzz sum = xyzz_load(home);
    NO_UNROLL
    for (u32 i = slice.first; i < slice.end; i++) {
        const Entry entry = entries[i];
        if (entry.bucket != bucket) {
            xyzz_store(home, sum);
            bucket = entry.bucket;
            home = buckets + bucket;
            sum = xyzz_load(home);
        }
        sum = xyzz_add_affine_var(sum, entry_point_var(entry, points));
    }
    xyzz_store(home, sum);
}
