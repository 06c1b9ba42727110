// The hot kernel of an MSM, in a module of its own.
#pragma once

#include "algebra/xyzz.h"
#include "msm/records.h"

enum { accumulate_groups = ACCUMULATE_GROUPS(sizeof(Fe)) };

/// Adds the `*length` sorted entries to their buckets. Every lane takes an equal share of the list, wherever buckets
/// begin and end. A bucket belongs to the lane that has its first entry. What a later lane has of it becomes that
/// lane's carry, and `carried` names the bucket, or no_bucket. Both have an element for each lane.
OCCUPANCY(accumulate_group_size, accumulate_groups)
KERNEL void accumulate(Lane lane, GLOBAL Xyzz* buckets, GLOBAL Xyzz* carries, GLOBAL u32* carried,
                       GLOBAL const Entry* entries, GLOBAL const u32* length, GLOBAL const Affine* points) {
    const u32 own = lane_number(lane), share = (*length + lane_count(lane) - 1) / lane_count(lane);
    const u32 first = own * share, end = first + share < *length ? first + share : *length;
    carried[own] = no_bucket;
    if (first >= end) return;

    u32 bucket = entries[first].bucket;
    GLOBAL Xyzz* home = buckets + bucket;
    if (first > 0 && entries[first - 1].bucket == bucket) {
        carried[own] = bucket;
        home = carries + own;
        *home = xyzz_infinity();
    }
    Xyzz sum = *home;
    NO_UNROLL
    for (u32 i = first; i < end; i++) {
        const Entry entry = entries[i];
        if (entry.bucket != bucket) {
            *home = sum;
            bucket = entry.bucket;
            home = buckets + bucket;
            sum = *home;
        }
        sum = xyzz_add_affine_var(sum, affine_neg_if((entry.point & 1) != 0, points[entry.point / 2]));
    }
    *home = sum;
}
