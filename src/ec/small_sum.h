// k₁·P₁ + … for a few public terms, which share one chain of doublings (Straus). On secp256k1 that chain takes 875
// products, and each term 810 more.
#pragma once

#include "ec/variable_base.h"

enum { split_windows = split_bits / window_bits + 1 };

typedef struct {
    Multiple multiples[window_multiples];
    Fe growth;                              ///< its table's z over that of the term before
    u8 digits[split_windows][split_parts];  ///< twice the magnitude, plus 1 if it is negative
} Term;

typedef struct {
    GLOBAL Term* terms;  ///< the lane's own
    u32 count;
    Fe z;  ///< of the last table
} SmallSum;

FN SmallSum small_sum_begin(GLOBAL Term* terms) {
    const SmallSum sum = {terms, 0, fe_one()};
    return sum;
}

/// Notes the term k·P. P is in the subgroup of order r, and not infinity.
OUTLINE void small_sum_add_var(PRIVATE SmallSum* sum, Fr k, Affine p) {
    GLOBAL Term* term = sum->terms + sum->count++;
    term->growth = fill_multiples(term->multiples, window_multiples, affine_scale(p.x, p.y, sum->z));
    sum->z = fe_mul(sum->z, term->growth);

    const SplitScalar split = split_scalar(fr_to_int(k));
    UNROLL
    for (u32 i = 0; i < split_windows * split_parts; i++) {
        const u32 window = i / split_parts, part = i % split_parts;
        const i32 digit = words_signed_digit(split.magnitude[part], split_words, window, window_bits);
        term->digits[window][part] = (u8)((digit < 0 ? 1 - 2 * digit : 2 * digit) ^ (split.negative[part] & 1));
    }
}

/// Gives all tables the last one's z, which makes them affine points of one curve.
OUTLINE void small_sum_align(GLOBAL Term* terms, u32 count) {
    Fe factor = fe_one();
    NO_UNROLL
    for (u32 i = count; i-- > 1;) {
        factor = fe_mul(factor, terms[i].growth);
        const Affine by = affine_scale(fe_one(), fe_one(), factor);
        NO_UNROLL
        for (u32 j = 0; j < window_multiples; j++) {
            const Multiple old = terms[i - 1].multiples[j];
            const Multiple scaled = {fe_mul(old.x, by.x), fe_mul(old.y, by.y), fe_mul(old.lambda_x, by.x)};
            terms[i - 1].multiples[j] = scaled;
        }
    }
}

/// The sum of the terms so far, which are then forgotten.
OUTLINE Jacobian small_sum_take_var(PRIVATE SmallSum* sum) {
    const SmallSum taken = *sum;
    *sum = small_sum_begin(taken.terms);
    Jacobian total = point_infinity();
    if (taken.count == 0) return total;
    small_sum_align(taken.terms, taken.count);
    NO_UNROLL
    for (u32 window = split_windows; window-- > 0;) {
        NO_UNROLL
        for (u32 i = 0; i < taken.count * split_parts; i++) {
            GLOBAL const Term* term = taken.terms + i / split_parts;
            const u32 digit = term->digits[window][i % split_parts];
            if (digit < 2) continue;
            GLOBAL const Multiple* entry = term->multiples + digit / 2 - 1;
            GLOBAL const Fe* x = i % split_parts == 0 ? &entry->x : &entry->lambda_x;
            total = point_add_affine_var(total, affine_neg_if(digit % 2 != 0, affine(*x, entry->y)));
        }
        if (window == 0) break;
        NO_UNROLL
        for (u32 i = 0; i < window_bits; i++) total = point_double(total);
    }
    return jacobian(total.x, total.y, fe_mul(total.z, taken.z));
}
