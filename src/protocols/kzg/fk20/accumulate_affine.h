// The work of accumulate.h, and the table that it reads, as a CPU does it fastest.
#pragma once

#include "ec/batched_affine.h"
#include "field/bits.h"
#include "protocols/kzg/fk20/windows.h"

/// Term i of each of `count` partial sums.
FN void list_terms_var(PRIVATE Addend* terms, PRIVATE const PartialSum* sums, u32 count, u32 i,
                       GLOBAL const SplitScalar* scalars, GLOBAL const Affine* table, u32 width, u32 l_bits) {
    for (u32 s = 0; s < count; s++) {
        GLOBAL const SplitScalar* scalar = scalars + (sums[s].sum << l_bits | i);
        const i32 digit = partial_digit(sums[s], scalar, width);
        terms[s] = addend(digit == 0 ? 0 : table + partial_entry(sums[s], i, digit, width, l_bits),
                          (digit < 0) != (scalar->negative[sums[s].part] != 0));
    }
}

/// Each lane has its own element of `all`.
KERNEL void sum_windows_affine(Lane lane, GLOBAL Jacobian* partial, GLOBAL const SplitScalar* scalars,
                               GLOBAL const Affine* table, u32 width, u32 windows, u32 rows, u32 k_bits, u32 l_bits,
                               GLOBAL AffineBatch* all) {
    const u32 count = (rows * windows * split_parts) << (k_bits + 1);
    GLOBAL AffineBatch* batch = all + lane_number(lane);
    affine_batch_clear(batch);
    for (Turn turn = first_turn(lane, count); turn.taken != 0; turn = next_turn(lane, turn, count)) {
        PartialSum own[affine_batch_size];
        Addend terms[2][affine_batch_size];
        for (u32 s = 0; s < turn.taken; s++) own[s] = partial_sum(turn.first + s, windows, rows, k_bits);
        list_terms_var(terms[0], own, turn.taken, 0, scalars, table, width, l_bits);
        for (u32 i = 0; i < 1U << l_bits; i++) {
            list_terms_var(terms[~i & 1], own, turn.taken, (i + 1) & ((1U << l_bits) - 1), scalars, table, width,
                           l_bits);
            affine_batch_add_var(batch, terms[i & 1], terms[~i & 1], turn.taken);
        }
        for (u32 s = 0; s < turn.taken; s++) {
            const Affine sum = affine_batch_take(batch, s);
            partial[own[s].place] =
                point_from_affine(affine(own[s].part != 0 ? fe_mul(sum.x, curve_beta()) : sum.x, sum.y));
        }
    }
}

/// The whole table of fill_table, for 6 products an entry in place of 18. Each lane has its own element of `all`.
KERNEL void fill_table_affine(Lane lane, GLOBAL Affine* table, GLOBAL const Affine* xext_fft, u32 width, u32 k_bits,
                              u32 l_bits, GLOBAL AffineBatch* all) {
    const u32 count = 2U << (k_bits + l_bits);
    GLOBAL AffineBatch* batch = all + lane_number(lane);
    for (Turn turn = first_turn(lane, count); turn.taken != 0; turn = next_turn(lane, turn, count)) {
        Addend bases[affine_batch_size], places[affine_batch_size];
        for (u32 s = 0; s < turn.taken; s++)
            bases[s] = addend(xext_fft + base_place(turn.first + s, k_bits, l_bits), false);
        affine_batch_clear(batch);
        for (u32 i = 0; i < 1U << (width - 1); i++) {
            GLOBAL Affine* entries = table + ((u64)turn.first << (width - 1) | i);
            for (u32 s = 0; s < turn.taken; s++) places[s] = addend(entries + ((u64)s << (width - 1)), false);
            affine_batch_add_var(batch, bases, places, turn.taken);  // which fetches the places for the sums
            for (u32 s = 0; s < turn.taken; s++) entries[(u64)s << (width - 1)] = affine_batch_read(batch, s);
        }
    }
}
