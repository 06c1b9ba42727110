// All that a user's kernel has of a curve: ec/variable_base.h and ec/subgroup.h, and these, which need no scratch
// memory.
#pragma once

FN Jacobian point_neg(Jacobian p) { return jacobian(p.x, fe_neg(p.y), p.z); }
FN bool point_equal_var(Jacobian p, Jacobian q) { return point_is_infinity(point_add_outline_var(p, point_neg(q))); }

/// k·p for any integer k and any point of the curve, by doubling and adding.
OUTLINE Jacobian point_times_var(FrInt k, Jacobian p) {
    Jacobian sum = point_infinity();
    NO_UNROLL
    for (u32 bit = 32 * fr_words; bit-- > 0;) {
        sum = point_double_outline(sum);
        if (words_bits(k.word, fr_words, bit, 1) != 0) sum = point_add_outline_var(sum, p);
    }
    return sum;
}

/// Whether p is infinity, or on the curve and of order r.
FN bool affine_is_in_group_var(Affine p) {
    return affine_is_infinity(p) || (affine_is_on_curve(p) && affine_is_in_subgroup_var(p));
}
