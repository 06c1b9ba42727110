// From reduced buckets to the results.
#pragma once

#include "ec/layouts.h"
#include "ec/subgroup.h"
#include "msm/trees.h"

OUTLINE void double_in_place(GLOBAL Xyzz* p) { *p = xyzz_double(*p); }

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
