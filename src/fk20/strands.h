// The work of sums.h, as a CPU does it fastest.
#pragma once

#include "algebra/strands.h"
#include "fk20/windows.h"

/// Each lane has its own element of `all`.
KERNEL void sum_window_strands(Lane lane, GLOBAL Jacobian* partial, GLOBAL const SplitScalar* scalars,
                               GLOBAL const Affine* table, u32 width, u32 windows, u32 rows, u32 k_bits, u32 l_bits,
                               GLOBAL Strands* all) {
    const u32 count = (rows * windows * split_parts) << (k_bits + 1);
    GLOBAL Strands* strands = all + lane_number(lane);
    for (Turn turn = first_turn(lane, count); turn.taken != 0; turn = next_turn(lane, turn, count)) {
        strands_clear(strands);
        for (u32 i = 0; i < 1U << l_bits; i++) {
            for (u32 s = 0; s < turn.taken; s++)
                strands->terms[s] = partial_term_var(partial_sum(turn.first + s, windows, rows, k_bits), i, scalars,
                                                     table, width, l_bits);
            strands_step_var(strands, turn.taken);
        }
        for (u32 s = 0; s < turn.taken; s++) {
            const PartialSum own = partial_sum(turn.first + s, windows, rows, k_bits);
            const Affine sum = strands->sums[s];
            partial[own.place] = point_from_affine(affine(own.part != 0 ? fe_mul(sum.x, curve_beta()) : sum.x, sum.y));
        }
    }
}
