// Bucket reduction: from buckets to the results.
#pragma once

#include "ec/layouts.h"
#include "ec/subgroup.h"
#include "ec/xyzz.h"
#include "msm/records.h"
#include "msm/reduction_tree.h"

// These work in place because points that are passed by value fill the stack, which a GPU reserves for every lane.
OUTLINE void add_into_var(GLOBAL Xyzz* sum, GLOBAL const Xyzz* term) {
    xyzz_store(sum, xyzz_add_var(xyzz_load(sum), xyzz_load(term)));
}
OUTLINE void double_in_place(GLOBAL Xyzz* p) { *p = xyzz_double(*p); }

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

/// Packs T and the bit sums of each reduced set: `width` points a set, and `count` in all.
KERNEL void collect_bit_sums(Lane lane, GLOBAL Xyzz* bit_sums, GLOBAL const Xyzz* buckets, u32 width, u32 count) {
    const u32 i = lane_number(lane);
    if (i < count) bit_sums[i] = buckets[(i / width << (width - 1)) + ((1U << i % width) >> 1)];
}

/// A lane makes one sum from the bit sums of its sets, by Horner's rule, in the place of the last. If it `checks`,
/// a sum outside the subgroup sets `*fault`.
KERNEL void finish_sums(Lane lane, GLOBAL u8* sums, u64 stride, u32 layout, GLOBAL Xyzz* bit_sums, u32 width, u32 sets,
                        u32 count, u32 checks, GLOBAL u32* fault) {
    const u32 i = lane_number(lane), last = sets * width - 1;
    if (i >= count) return;
    GLOBAL Xyzz* own = bit_sums + i * sets * width;
    for (u32 j = last; j-- > 0;) {
        // A set has no bit sum for its top bit, and its T weighs as much as its P_0.
        if (j % width == width - 1) double_in_place(own + last);
        if (j % width != 0) double_in_place(own + last);
        add_into_var(own + last, own + j);
    }
    const Affine sum = point_to_affine(xyzz_to_jacobian(own[last]));
    if (checks != 0 && !affine_is_in_subgroup_var(sum)) *fault = 1;
    store_point(sums + i * stride, layout, sum);
}
