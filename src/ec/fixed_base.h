// k·G for public k, from a table that leaves no doubling to do.
//
// For a digit width w the table has a row for each signed digit of a scalar below r/2. Row i holds the 2^(w−1) points
// j·2^(w·i)·G, j from 1. fixed_base.hpp sizes and builds it.
#pragma once

#include "ec/point.h"
#include "field/fr.h"

FN u32 fixed_base_rows(u32 width) { return (fr_bits - 1) / width + 1; }

/// sum + k·G: one addition a row.
OUTLINE Jacobian point_add_fixed_base_var(Jacobian sum, Fr k, GLOBAL const Affine* table, u32 width) {
    const bool negative = fr_int_is_high(fr_to_int(k));
    const FrInt magnitude = fr_to_int(fr_neg_if(negative, k));
    NO_UNROLL
    for (u32 row = 0; row < fixed_base_rows(width); row++) {
        const i32 digit = words_signed_digit(magnitude.word, fr_words, row, width);
        if (digit == 0) continue;
        const Affine entry = table[(row << (width - 1)) + (u32)(digit < 0 ? -digit : digit) - 1];
        sum = point_add_affine_var(sum, affine_neg_if((digit < 0) != negative, entry));
    }
    return sum;
}
