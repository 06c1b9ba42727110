// From buckets to sums.
#pragma once

#include "algebra/xyzz.h"
#include "msm/fold_tree.h"
#include "msm/layouts.h"

// These work in place because points that are passed by value fill the stack, which a GPU reserves for every lane.
OUTLINE void add_into_var(GLOBAL Xyzz* sum, GLOBAL const Xyzz* term) {
    xyzz_store(sum, xyzz_add_var(xyzz_load(sum), xyzz_load(term)));
}
OUTLINE void double_in_place(GLOBAL Xyzz* p) { *p = xyzz_double(*p); }

/// Adds `count` carries to their buckets by the rule of shares.h, which leaves merge_share times fewer.
KERNEL void merge_carries(Lane lane, GLOBAL Xyzz* buckets, GLOBAL Xyzz* next_carries, GLOBAL u32* next_carried,
                          GLOBAL const Xyzz* carries, GLOBAL const u32* carried, u32 count) {
    const u32 own = lane_number(lane), first = own * merge_share;
    if (first >= count) return;
    const u32 continued = first > 0 && carried[first - 1] == carried[first] ? carried[first] : (u32)no_bucket;
    next_carried[own] = continued;
    if (continued != no_bucket) xyzz_store(next_carries + own, xyzz_infinity());
    for (u32 i = first; i < first + merge_share && i < count; i++)
        if (carried[i] != no_bucket)
            add_into_var(carried[i] == continued ? next_carries + own : buckets + carried[i], carries + i);
}

/// A lane does one of the `count` additions of a level of the tree.
KERNEL void fold_buckets(Lane lane, GLOBAL Xyzz* buckets, u32 level, u32 count) {
    const u32 i = lane_number(lane);
    if (i >= count) return;
    GLOBAL Xyzz* lower = folded_into(buckets, i, level);
    add_into_var(lower, lower + (1U << level));
}

/// Packs T and the planes of each folded set: `width` points a set, and `count` in all.
KERNEL void collect_planes(Lane lane, GLOBAL Xyzz* planes, GLOBAL const Xyzz* buckets, u32 width, u32 count) {
    const u32 i = lane_number(lane);
    if (i < count) planes[i] = buckets[(i / width << (width - 1)) + ((1U << i % width) >> 1)];
}

/// A lane makes one sum from the planes of its sets, by Horner's rule, in the place of the last.
KERNEL void finish_sums(Lane lane, GLOBAL u8* sums, u64 stride, u32 layout, GLOBAL Xyzz* planes, u32 width, u32 sets,
                        u32 count) {
    const u32 i = lane_number(lane), last = sets * width - 1;
    if (i >= count) return;
    GLOBAL Xyzz* own = planes + i * sets * width;
    for (u32 j = last; j-- > 0;) {
        // A set has no plane for its top bit, and its T weighs as much as its P_0.
        if (j % width == width - 1) double_in_place(own + last);
        if (j % width != 0) double_in_place(own + last);
        add_into_var(own + last, own + j);
    }
    store_point(sums + i * stride, layout, point_to_affine(xyzz_to_jacobian(own[last])));
}
