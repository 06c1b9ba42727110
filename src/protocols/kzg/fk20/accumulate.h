// The hot kernel of FK20 on a GPU, in a module of its own.
#pragma once

#include "ec/xyzz.h"
#include "msm/records.h"
#include "protocols/kzg/fk20/windows.h"

enum { sum_groups = ACCUMULATE_GROUPS(sizeof(Fe)) };

/// A lane makes one of the 2^piece_bits pieces of a partial sum, and `partial` has all first pieces, then all second
/// ones. After `levels` of msm/pairs.h, `points` are its totals, and else the table.
OCCUPANCY(accumulate_group_size, sum_groups)
KERNEL void sum_windows(Lane lane, GLOBAL Jacobian* partial, GLOBAL const SplitScalar* scalars,
                        GLOBAL const Affine* points, u32 width, u32 windows, u32 rows, u32 k_bits, u32 l_bits,
                        u32 levels, u32 piece_bits) {
    const u32 count = (rows * windows * split_parts) << (k_bits + 1), length = 1U << (l_bits - levels - piece_bits);
    const u32 number = lane_number(lane) % count, piece = lane_number(lane) / count;
    if (piece >> piece_bits != 0) return;
    const PartialSum own = partial_sum(number, windows, rows, k_bits);
    Xyzz sum = xyzz_infinity();
    NO_UNROLL
    for (u32 i = piece * length; i < (piece + 1) * length; i++) {
        Affine term;
        if (levels != 0)
            term = points[(number << (l_bits - levels)) + i];
        else
            term = partial_term_var(own, i, scalars, points, width, l_bits);
        sum = xyzz_add_affine_var(sum, term);
    }
    if (own.part != 0) sum.x = fe_mul_outline(sum.x, curve_beta());
    partial[(u64)piece * count + own.place] = length == 1 ? jacobian(sum.x, sum.y, sum.zz) : xyzz_to_jacobian(sum);
}
