// k·P for public k and P, from a table of P's small multiples.
#pragma once

#include "ec/point.h"
#include "ec/window_digits.h"

/// The caller provides `window_multiples` of them, in global memory: each lane reads a different entry, and private
/// arrays are interleaved between lanes so that such reads would fetch mostly unwanted bytes.
typedef struct {
    Fe x, y;
    Fe lambda_x;  ///< of λ times the point
} Multiple;

/// The x of λ² times a point, from those of the point and of λ times it.
FN Fe multiple_third_x(Fe x, Fe lambda_x) { return fe_neg(fe_add(x, lambda_x)); }

/// Fills the table with P, 2P and `count` − 2 more, all with the same Jacobian z, which it returns: about 9 M + 3 S an
/// entry. With `turns` of 0 they are 3P, 4P and so on; with window_turns, those that WindowDigits name.
///
/// If a = 0, points with a common z are affine points of an isomorphic curve with the same formulas, so no inversion is
/// needed. Otherwise z is divided out, and is 1.
OUTLINE Fe fill_multiples(GLOBAL Multiple* table, u32 count, u32 turns, Affine p) {
    // Meloni's addition of points with the same z gives P with the sum's z too, ready for the next one.
    Jacobian sum = point_double_outline(jacobian(p.x, p.y, fe_one()));
    Affine base = affine_scale(p.x, p.y, sum.z);
    NO_UNROLL
    for (u32 i = 1; i + 1 < count; i++, turns >>= 3) {
#if CURVE_HAS_GLV
        if ((turns & 6) != 0) {
            const Fe lambda_x = fe_mul(base.x, curve_beta());
            base.x = (turns & 2) != 0 ? lambda_x : multiple_third_x(base.x, lambda_x);
        }
        if ((turns & 1) != 0) base.y = fe_neg(base.y);
#endif
        const Fe dx = fe_sub(sum.x, base.x), dy = fe_sub(sum.y, base.y);
        const Multiple entry = {sum.x, sum.y, dx};  // for now, with the factor by which the next z is larger
        table[i] = entry;
        sum = point_add_chord(jacobian(base.x, base.y, sum.z), dx, dy, &base);
    }
    const Multiple first = {base.x, base.y, fe_one()}, last = {sum.x, sum.y, fe_one()};
    table[0] = first;
    table[count - 1] = last;

    const Fe common = CURVE_A_IS_ZERO ? fe_one() : fe_invert(sum.z);
    Fe factor = common;
    NO_UNROLL
    for (u32 i = count; i-- > 0;) {
        Multiple entry = table[i];
        QUAD_BARRIER();
        const bool has_last_z = i == 0 || i + 1 == count;
        if (!CURVE_A_IS_ZERO || !has_last_z) {
            factor = has_last_z ? common : fe_mul(factor, entry.lambda_x);
            const Affine scaled = affine_scale(entry.x, entry.y, factor);
            entry.x = scaled.x;
            entry.y = scaled.y;
        }
#if CURVE_HAS_GLV
        entry.lambda_x = fe_mul(entry.x, curve_beta());
#endif
        table[i] = entry;
    }
    return CURVE_A_IS_ZERO ? sum.z : fe_one();
}

/// sum + digit·P.
FN Jacobian point_add_digit_var(Jacobian sum, u32 digit, GLOBAL const Multiple* table) {
    if (digit < 8) return sum;
    GLOBAL const Multiple* entry = table + digit / 8 - 1;
    Fe x = entry->x;
#if CURVE_HAS_GLV
    const Fe lambda_x = entry->lambda_x;
    x = fe_select((digit & 4) != 0, multiple_third_x(x, lambda_x), fe_select((digit & 2) != 0, lambda_x, x));
#endif
    return point_add_affine_var(sum, affine_neg_if((digit & 1) != 0, affine(x, entry->y)));
}

/// The doublings between two windows, which a short scalar skips until its first digit.
FN Jacobian point_next_window_var(Jacobian sum) {
    if (point_is_infinity(sum)) return sum;
    NO_UNROLL
    for (u32 i = 0; i < window_bits; i++) sum = point_double(sum);
    return sum;
}

/// k·P, for k < r and P in the subgroup of order r. On secp256k1: 126 doublings and 42 additions.
OUTLINE Jacobian point_multiply_var(FrInt k, Affine p, GLOBAL Multiple* table) {
    if (affine_is_infinity(p)) return point_infinity();
    const Fe z = fill_multiples(table, window_multiples, window_turns, p);
    const WindowDigits digits = window_digits_var(k);
    Jacobian sum = point_infinity();
    NO_UNROLL
    for (u32 window = window_count; window-- > 0;)
        sum = point_add_digit_var(point_next_window_var(sum), digits.of[window], table);
    return jacobian(sum.x, sum.y, fe_mul(sum.z, z));
}
