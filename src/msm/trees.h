// The two trees of additions in an MSM: from partial bucket sums to buckets, and from buckets to bit sums.
#pragma once

#include "msm/records.h"
#include "msm/reduction_tree.h"

/// It works in place because points that are passed by value fill the stack, which a GPU reserves for every lane.
OUTLINE void add_into_var(GLOBAL Xyzz* sum, GLOBAL const Xyzz* term) {
    const Xyzz total = xyzz_add_var(xyzz_load(sum), xyzz_load(term));
    QUAD_BARRIER();
    xyzz_store(sum, total);
}

/// The place of a slice among those that continue its bucket, from 1.
FN u32 rank_of(GLOBAL const u32* owners, u32 slice) {
    u32 first = slice, step = 1;
    for (; step <= first && owners[first - step] == owners[slice]; step *= 2) first -= step;
    while ((step /= 2) != 0)
        if (step <= first && owners[first - step] == owners[slice]) first -= step;
    return slice - first + 1;
}

/// A level of the trees that add the partial sums of slices.h to their buckets, which have rank 0. A sum whose rank is
/// an odd multiple of 2^level is added to the one 2^level before it. A lane takes 2^level of the `count` slices, as
/// these have at most one such. Level 0 writes `ranks`.
KERNEL void merge_partials(Lane lane, GLOBAL Xyzz* buckets, GLOBAL Xyzz* partials, GLOBAL const u32* owners,
                           GLOBAL u32* ranks, u32 level, u32 count) {
    if (lane_number(lane) > (count - 1) >> level) return;
    const u32 size = 1U << level, first = lane_number(lane) << level, bucket = owners[first];
    if (bucket == no_bucket) return;
    if (level == 0) ranks[first] = rank_of(owners, first);
    const u32 rank = (ranks[first] + size - 1) >> level << level, i = first + rank - ranks[first];
    if ((rank & size) != 0 && i < count && owners[i] == bucket)
        add_into_var(rank == size ? buckets + bucket : partials + (i - size), partials + i);
}

/// A lane does one of the `count` additions of a level of the tree.
KERNEL void reduce_buckets(Lane lane, GLOBAL Xyzz* buckets, u32 level, u32 count) {
    const u32 i = lane_number(lane);
    if (i >= count) return;
    GLOBAL Xyzz* lower = reduced_into(buckets, i, level);
    add_into_var(lower, lower + (1U << level));
}
