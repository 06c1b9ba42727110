// The partial sums of hext_fft[j] = Σ tc_fft[i][j]·xext_fft[i][j].
//
// The table has the multiples 1 to 2^(width−1) of each base, as table[j][i][m]. Scalars are split in two by the
// endomorphism, and the halves into signed digits. Each digit position of a sum has its own partial sum, so the
// doublings are shared by all l terms, and all of the table's memory goes into wide digits.
#pragma once

#include "ec/glv.h"
#include "ec/point.h"
#include "field/bits.h"
#include "protocols/kzg/fk20/sizes.h"

STATIC_ASSERT(halves_fit, split_parts == 2 && (int)split_bits <= (int)half_scalar_bits &&
                              sizeof(SplitScalar) == split_scalar_bytes);

/// Where the table's base number `base` lies in xext_fft[i][j].
FN u32 base_place(u32 base, u32 k_bits, u32 l_bits) { return low_bits(base, l_bits) << (k_bits + 1) | base >> l_bits; }

/// One element of partial[row][j][window][part]. That of part 1 is still to be multiplied by λ.
typedef struct {
    u32 j, sum, window, part;
    u64 place;
} PartialSum;

/// Those with the same j are neighbours, as they read the same bases.
FN PartialSum partial_sum(u32 number, u32 windows, u32 rows, u32 k_bits) {
    const u32 digits = windows * split_parts, digit = number % digits, j = number / digits / rows;
    const u32 sum = number / digits % rows << (k_bits + 1) | j;
    const PartialSum partial = {j, sum, digit / split_parts, digit % split_parts, (u64)sum * digits + digit};
    return partial;
}

FN i32 partial_digit(PartialSum partial, GLOBAL const SplitScalar* scalar, u32 width) {
    u32 magnitude[split_words];
    UNROLL
    for (u32 word = 0; word < split_words; word++) magnitude[word] = scalar->magnitude[partial.part][word];
    return words_signed_digit(magnitude, split_words, partial.window, width);
}

/// The place in the table of term i, whose digit is not 0.
FN u64 partial_entry(PartialSum partial, u32 i, i32 digit, u32 width, u32 l_bits) {
    return ((u64)(partial.j << l_bits | i) << (width - 1)) + (u32)(digit < 0 ? -digit : digit) - 1;
}

FN Affine partial_term_var(PartialSum partial, u32 i, GLOBAL const SplitScalar* scalars, GLOBAL const Affine* table,
                           u32 width, u32 l_bits) {
    GLOBAL const SplitScalar* scalar = scalars + (partial.sum << l_bits | i);
    const i32 digit = partial_digit(partial, scalar, width);
    if (digit == 0) return affine_infinity();
    const Affine entry = table[partial_entry(partial, i, digit, width, l_bits)];
    return affine_neg_if((digit < 0) != (scalar->negative[partial.part] != 0), entry);
}
