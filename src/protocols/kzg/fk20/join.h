// From the partial sums of windows.h to hext_fft.
#pragma once

#include "ec/butterfly.h"

/// A lane makes one sum from its partial sums, by Horner's rule.
KERNEL void join_windows(Lane lane, GLOBAL Jacobian* sums, GLOBAL const Jacobian* partial, u32 width, u32 windows,
                         u32 count) {
    const u32 own = lane_number(lane);
    if (own >= count) return;
    Jacobian sum = point_infinity();
    NO_UNROLL
    for (u32 digit = windows * split_parts; digit-- > 0;) {
        const Jacobian term = partial[(u64)own * windows * split_parts + digit];
        if (fe_equal(term.z, fe_one()))
            sum = point_add_affine_outline_var(sum, affine(term.x, term.y));
        else
            sum = point_add_either_var(sum, term, false);
        if (digit % split_parts != 0 || digit == 0) continue;
        NO_UNROLL
        for (u32 i = 0; i < width; i++) sum = point_double(sum);
    }
    sums[own] = sum;
}
