// The work of accumulate.h, as a CPU does it fastest.
#pragma once

#include "ec/batched_affine.h"
#include "protocols/kzg/fk20/windows.h"

/// Each lane has its own element of `all`.
KERNEL void sum_windows_affine(Lane lane, GLOBAL Jacobian* partial, GLOBAL const SplitScalar* scalars,
                               GLOBAL const Affine* table, u32 width, u32 windows, u32 rows, u32 k_bits, u32 l_bits,
                               GLOBAL AffineBatch* all) {
    const u32 count = (rows * windows * split_parts) << (k_bits + 1);
    GLOBAL AffineBatch* batch = all + lane_number(lane);
    for (Turn turn = first_turn(lane, count); turn.taken != 0; turn = next_turn(lane, turn, count)) {
        affine_batch_clear(batch);
        for (u32 i = 0; i < 1U << l_bits; i++) {
            for (u32 s = 0; s < turn.taken; s++)
                batch->terms[s] = partial_term_var(partial_sum(turn.first + s, windows, rows, k_bits), i, scalars,
                                                   table, width, l_bits);
            affine_batch_add_var(batch, turn.taken);
        }
        for (u32 s = 0; s < turn.taken; s++) {
            const PartialSum own = partial_sum(turn.first + s, windows, rows, k_bits);
            const Affine sum = batch->sums[s];
            partial[own.place] = point_from_affine(affine(own.part != 0 ? fe_mul(sum.x, curve_beta()) : sum.x, sum.y));
        }
    }
}
