// The hot kernel of hext_fft[j] = Σ tc_fft[i][j]·xext_fft[i][j], in a module of its own.
//
// The table has the multiples 1 to 2^(width−1) of each base, as table[j][i][m]. Scalars are split in two by the
// endomorphism, and the halves into signed digits. Each digit position of a sum has its own partial sum, so the
// doublings are shared by all l terms, and all of the table's memory goes into wide digits.
#pragma once

#include "algebra/glv.h"
#include "algebra/xyzz.h"
#include "fk20/sizes.h"
#include "msm/records.h"

STATIC_ASSERT(halves_fit, split_parts == 2 && (int)split_bits <= (int)half_scalar_bits &&
                              sizeof(SplitScalar) == split_scalar_bytes);

enum { sum_groups = ACCUMULATE_GROUPS(sizeof(Fe)) };

/// A lane makes partial[row][j][window][part]. Lanes with the same j are neighbours, as they read the same bases.
OCCUPANCY(accumulate_group_size, sum_groups)
KERNEL void sum_windows(Lane lane, GLOBAL Jacobian* partial, GLOBAL const SplitScalar* scalars,
                        GLOBAL const Affine* table, u32 width, u32 windows, u32 rows, u32 k_bits, u32 l_bits) {
    const u32 digits = windows * split_parts, digit = lane_number(lane) % digits, part = digit % split_parts;
    const u32 row = lane_number(lane) / digits % rows, j = lane_number(lane) / digits / rows;
    if (j >= 2U << k_bits) return;
    const u32 own = row << (k_bits + 1) | j;

    Xyzz sum = xyzz_infinity();
    NO_UNROLL
    for (u32 i = 0; i < 1U << l_bits; i++) {
        GLOBAL const SplitScalar* scalar = scalars + (own << l_bits | i);
        u32 magnitude[split_words];
        UNROLL
        for (u32 word = 0; word < split_words; word++) magnitude[word] = scalar->magnitude[part][word];
        const i32 value = words_signed_digit(magnitude, split_words, digit / split_parts, width);
        if (value == 0) continue;
        const Affine entry = table[((u64)(j << l_bits | i) << (width - 1)) + (u32)(value < 0 ? -value : value) - 1];
        sum = xyzz_add_affine_var(sum, affine_neg_if((value < 0) != (scalar->negative[part] != 0), entry));
    }
    if (part != 0) sum.x = fe_mul_outline(sum.x, curve_beta());
    partial[(u64)own * digits + digit] = xyzz_to_jacobian(sum);
}
