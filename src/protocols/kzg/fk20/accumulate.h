// The hot kernel of FK20 on a GPU, in a module of its own.
#pragma once

#include "ec/xyzz.h"
#include "msm/records.h"
#include "protocols/kzg/fk20/windows.h"

enum { sum_groups = ACCUMULATE_GROUPS(sizeof(Fe)) };

/// A lane makes one partial sum.
OCCUPANCY(accumulate_group_size, sum_groups)
KERNEL void sum_windows(Lane lane, GLOBAL Jacobian* partial, GLOBAL const SplitScalar* scalars,
                        GLOBAL const Affine* table, u32 width, u32 windows, u32 rows, u32 k_bits, u32 l_bits) {
    const PartialSum own = partial_sum(lane_number(lane), windows, rows, k_bits);
    if (own.j >= 2U << k_bits) return;
    Xyzz sum = xyzz_infinity();
    NO_UNROLL
    for (u32 i = 0; i < 1U << l_bits; i++)
        sum = xyzz_add_affine_var(sum, partial_term_var(own, i, scalars, table, width, l_bits));
    if (own.part != 0) sum.x = fe_mul_outline(sum.x, curve_beta());
    partial[own.place] = xyzz_to_jacobian(sum);
}
