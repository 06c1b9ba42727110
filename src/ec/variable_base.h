// k·P for public k and P, by signed fixed windows: unlike NAF, they have all lanes of a warp add at the same time.
#pragma once

#include "ec/glv.h"
#include "ec/point.h"

// For two 128-bit parts, 5 bits take 52 additions and 15 for the table; 4 bits take 66 and 7, 6 bits 44 and 31.
// The table must stay below r, which matters only on toy curves.
enum { window_bits = fr_bits < 5 ? fr_bits : 5, window_multiples = 1 << (window_bits - 1) };

/// The caller provides `window_multiples` of them, in global memory: each lane reads a different entry, and private
/// arrays are interleaved between lanes so that such reads would fetch mostly unwanted bytes.
typedef struct {
    Fe x, y;
    Fe lambda_x;  ///< of λ times the point
} Multiple;

/// Fills the table with P, 2P, …, count·P, all with the same Jacobian z, which it returns: about 9 M + 3 S an entry.
///
/// If a = 0, points with a common z are affine points of an isomorphic curve with the same formulas, so no inversion is
/// needed. Otherwise z is divided out, and is 1.
OUTLINE Fe fill_multiples(GLOBAL Multiple* table, u32 count, Affine p) {
    // Meloni's addition of points with the same z gives P with the sum's z too, ready for the next one.
    Jacobian sum = point_double_outline(jacobian(p.x, p.y, fe_one()));
    Affine base = affine_scale(p.x, p.y, sum.z);
    NO_UNROLL
    for (u32 i = 1; i + 1 < count; i++) {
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

/// k·P, for k < r and P in the subgroup of order r. On secp256k1: 125 doublings and 52 additions.
OUTLINE Jacobian point_multiply_var(FrInt k, Affine p, GLOBAL Multiple* table) {
    if (affine_is_infinity(p)) return point_infinity();
    const Fe z = fill_multiples(table, window_multiples, p);
    const SplitScalar split = split_scalar(k);
    Jacobian sum = point_infinity();
    NO_UNROLL
    for (u32 window = split_bits / window_bits + 1; window-- > 0;) {
        NO_UNROLL
        for (u32 part = 0; part < split_parts; part++) {
            const i32 digit = words_signed_digit(split.magnitude[part], split_words, window, window_bits);
            if (digit == 0) continue;
            GLOBAL const Multiple* entry = table + (digit < 0 ? -digit : digit) - 1;
            GLOBAL const Fe* x = part == 0 ? &entry->x : &entry->lambda_x;
            sum = point_add_affine_var(sum,
                                       affine_neg_if((digit < 0) != (split.negative[part] != 0), affine(*x, entry->y)));
        }
        if (window == 0) break;
        NO_UNROLL
        for (u32 i = 0; i < window_bits; i++) sum = point_double(sum);
    }
    return jacobian(sum.x, sum.y, fe_mul(sum.z, z));
}
