// k₁·P₁ + … for a few public terms, which share one chain of doublings (Straus). On secp256k1 that chain takes 880
// products, and each term 600 more.
#pragma once

#include "ec/variable_base.h"

typedef struct {
    Multiple multiples[window_multiples];
    Fe growth;  ///< its table's z over that of the term before
    WindowDigits digits;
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

/// Notes the term k·P. P is in the subgroup of order r, and not infinity. The curve has a = 0.
OUTLINE void small_sum_add_jacobian_var(PRIVATE SmallSum* sum, Fr k, Jacobian p) {
    GLOBAL Term* term = sum->terms + sum->count++;
    const Fe z = fill_multiples(term->multiples, window_multiples, window_turns, affine_scale(p.x, p.y, sum->z));
    term->growth = fe_mul(z, p.z);
    sum->z = fe_mul(sum->z, term->growth);
    term->digits = window_digits_var(fr_to_int(k));
}

FN void small_sum_add_var(PRIVATE SmallSum* sum, Fr k, Affine p) {
    small_sum_add_jacobian_var(sum, k, jacobian(p.x, p.y, fe_one()));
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
            Multiple scaled;
            AT_ONCE(scaled.x = fe_mul(old.x, by.x), scaled.y = fe_mul(old.y, by.y),
                    scaled.lambda_x = fe_mul(old.lambda_x, by.x));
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
    for (u32 window = window_count; window-- > 0;) {
        total = point_next_window_var(total);
        NO_UNROLL
        for (u32 i = 0; i < taken.count; i++)
            total = point_add_digit_var(total, taken.terms[i].digits.of[window], taken.terms[i].multiples);
    }
    return jacobian(total.x, total.y, fe_mul(total.z, taken.z));
}
