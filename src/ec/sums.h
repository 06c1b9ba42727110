// Sums of listed points, with or without short weights. All of it is public.
#pragma once

#include "ec/point.h"

/// A lane adds weights[j]·points[indices[j]] for j from starts[i] to starts[i + 1], with one chain of doublings. If
/// `weight_bits` is 0, each weight is 1 and none is read.
KERNEL void sum_points(Lane lane, GLOBAL Affine* sums, GLOBAL const Affine* points, GLOBAL const u32* indices,
                       GLOBAL const u64* weights, GLOBAL const u32* starts, u32 weight_bits, u32 count) {
    const u32 i = lane_number(lane);
    if (i >= count) return;
    Jacobian sum = point_infinity();
    NO_UNROLL
    for (u32 bit = weight_bits == 0 ? 1 : weight_bits; bit-- > 0;) {
        for (u32 j = starts[i]; j < starts[i + 1]; j++)
            if (weight_bits == 0 || (weights[j] >> bit & 1) != 0)
                sum = point_add_affine_outline_var(sum, points[indices[j]]);
        if (bit != 0) sum = point_double_outline(sum);
    }
    sums[i] = point_to_affine(sum);
}
