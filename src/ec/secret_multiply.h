// Point arithmetic for secrets: no branch and no address depends on a scalar or a point.
// Tables are built as in the public code, but a lookup reads every entry.
#pragma once

#include "ec/fixed_base.h"
#include "ec/secret_select.h"
#include "ec/variable_base.h"

FN Jacobian point_from_affine_secretly(Affine p) {
    return jacobian(p.x, p.y, fe_choose(secret_mask(affine_is_infinity(p)), fe_zero(), fe_one()));
}

/// `sum`, unless p or q is infinity.
FN Jacobian sum_or_other(Jacobian p, Affine q, Jacobian sum) {
    return point_choose(secret_mask(affine_is_infinity(q)), p,
                        point_choose(secret_mask(point_is_infinity(p)), jacobian(q.x, q.y, fe_one()), sum));
}

/// p + q, where q ≠ ±p unless both are infinity: 8 M + 3 S, and fewer other steps than a complete addition has.
FN Jacobian point_add_apart(Jacobian p, Affine q) {
    const Affine r = affine_scale(q.x, q.y, p.z);
    Affine unused;
    return sum_or_other(p, q, point_add_chord(p, fe_sub(r.x, p.x), fe_sub(r.y, p.y), &unused));
}

/// p + q for any p and q: 7 M + 5 S, and 1 M + 2 S more if a ≠ 0.
///
/// Brier and Joye's slope, (x₁² + x₁x₂ + x₂² + a) / (y₁ + y₂), serves a doubling too. Where its divisor is zero the
/// chord's slope takes its place, and if that one's is zero as well, the sum is infinity and its z comes out as zero.
FN Jacobian point_add_complete(Jacobian p, Affine q) {
    const Affine r = affine_scale(q.x, q.y, p.z);
    const Fe x_sum = fe_add(p.x, r.x), y_sum = fe_add(p.y, r.y);
    Fe rise = fe_sub(fe_sqr(x_sum), fe_mul(p.x, r.x));
    if (!CURVE_A_IS_ZERO) rise = fe_add(rise, fe_mul(curve_a(), fe_sqr(fe_sqr(p.z))));
    const Limb chord = secret_mask(fe_is_zero(y_sum));
    rise = fe_choose(chord, fe_sub(p.y, r.y), rise);
    const Fe run = fe_choose(chord, fe_sub(p.x, r.x), y_sum);

    // 2·y₃ = slope·(x₁ + x₂ − 2·x₃) − (y₁ + y₂), and y_sum·run³ is either run⁴ or zero.
    const Fe run2 = fe_sqr(run), u = fe_mul(x_sum, run2), x = fe_sub(fe_sqr(rise), u);
    const Fe twice_y = fe_sub(fe_mul(rise, fe_sub(fe_sub(u, x), x)), fe_choose(chord, fe_zero(), fe_sqr(run2)));
    return sum_or_other(p, q, jacobian(x, fe_half(twice_y), fe_mul(p.z, run)));
}

OUTLINE Jacobian point_add_complete_outline(Jacobian p, Affine q) { return point_add_complete(p, q); }

/// A signed digit. One of magnitude 0 matches no entry of a table, which leaves (0, 0): infinity.
typedef struct {
    u32 magnitude;
    bool negative;
} SecretDigit;

/// Of the integer, or of its opposite if the mask `negated` is set.
FN SecretDigit secret_digit(PRIVATE const u32* words, u32 count, u32 index, u32 width, u32 negated) {
    const u32 value = (u32)words_signed_digit(words, count, index, width), sign = 0U - (value >> 31);
    const SecretDigit digit = {(value ^ sign) - sign, ((sign ^ negated) & 1) != 0};
    return digit;
}

/// Bit j says whether the digit names entry j. A loop that compared its counter with the magnitude could be rewritten
/// to count from that secret.
FN u32 digit_entries(SecretDigit digit) { return (1U << digit.magnitude >> 1) ^ unknown_zero(); }

enum { generator_bits = 5, generator_multiples = 1 << (generator_bits - 1) };

/// k·G. `table` is that of fixed_base.h for digits of `generator_bits`. On secp256k1: 51 additions.
///
/// Before the last row, a multiple from the table is larger than the sum so far, and the two are below r together.
OUTLINE Jacobian point_multiply_generator(Fr k, GLOBAL const Affine* table) {
    const bool negative = fr_int_is_high(fr_to_int(k));
    const FrInt magnitude = fr_to_int(fr_neg_secretly(negative, k));
    const Limb zero = unknown_zero();
    Jacobian sum = point_infinity();
    NO_UNROLL
    for (u32 row = 0; row < fixed_base_rows(generator_bits); row++) {
        const SecretDigit digit = secret_digit(magnitude.word, fr_words, row, generator_bits, mask_if(negative));
        const u32 wanted = digit_entries(digit);
        Affine entry = affine_infinity();
        for (u32 j = 0; j < generator_multiples; j++)
            entry = affine_choose(secret_mask_with(zero, (wanted >> j & 1) != 0), table[row * generator_multiples + j],
                                  entry);
        entry.y = fe_neg_secretly(digit.negative, entry.y);
        if (row == 0)
            sum = point_from_affine_secretly(entry);
        else
            sum = row + 1 < fixed_base_rows(generator_bits) ? point_add_apart(sum, entry)
                                                            : point_add_complete_outline(sum, entry);
    }
    return sum;
}

// A lane reads all of its table in each window. The tables that a large GPU has in use stay in its cache with 4 bits,
// which makes up for 14 more additions than 5 bits take.
enum { secret_window_bits = 4, secret_multiples = 1 << (secret_window_bits - 1) };
STATIC_ASSERT(secret_multiples_fit, (int)secret_multiples <= (int)window_multiples);
STATIC_ASSERT(ladder_stays_apart, (split_bits - secret_window_bits + 1) * split_parts + 3 <= fr_bits &&
                                      split_bits >= 2 * (int)secret_window_bits);

/// k·P, for k < r and a finite P in the subgroup of order r. On secp256k1: 128 doublings and 65 additions.
///
/// The sum so far is (a + b·λ)·P. It is ± an entry only if a + b·λ ∓ that entry's multiple is 0 modulo r, which takes
/// coefficients that are both zero, or one of at least √(r/3). Before the last window they are smaller than that. And
/// they are both zero only for two infinities, since doubling has made each a multiple of more than any digit.
OUTLINE Jacobian point_multiply_secret(FrInt k, Affine p, GLOBAL Multiple* table) {
    const Fe z = fill_multiples(table, secret_multiples, 0, p);
    const SplitScalar split = split_scalar(k);
    const Limb zero = unknown_zero();
    Jacobian sum = point_infinity();
    NO_UNROLL
    for (u32 window = split_bits / secret_window_bits + 1; window-- > 0;) {
        // Each lane has a table of its own, so reading it is dear. One pass finds the entries of both parts, and λ is
        // applied afterwards.
        SecretDigit digits[split_parts];
        u32 wanted[split_parts];
        Affine entries[split_parts];
        UNROLL
        for (u32 part = 0; part < split_parts; part++) {
            digits[part] =
                secret_digit(split.magnitude[part], split_words, window, secret_window_bits, split.negative[part]);
            wanted[part] = digit_entries(digits[part]);
            entries[part] = affine_infinity();
        }
        for (u32 j = 0; j < secret_multiples; j++) {
            const Affine entry = affine(table[j].x, table[j].y);
            UNROLL
            for (u32 part = 0; part < split_parts; part++)
                entries[part] =
                    affine_choose(secret_mask_with(zero, (wanted[part] >> j & 1) != 0), entry, entries[part]);
        }
        UNROLL
        for (u32 part = 0; part < split_parts; part++)
            entries[part].y = fe_neg_secretly(digits[part].negative, entries[part].y);
#if CURVE_HAS_GLV
        entries[1].x = fe_mul(entries[1].x, curve_beta());
#endif
        NO_UNROLL
        for (u32 part = 0; part < split_parts; part++) {
            if (window == split_bits / secret_window_bits && part == 0)
                sum = point_from_affine_secretly(entries[0]);
            else
                sum = window != 0 ? point_add_apart(sum, entries[0]) : point_add_complete_outline(sum, entries[0]);
            entries[0] = entries[split_parts - 1];
        }
        if (window == 0) break;
        NO_UNROLL
        for (u32 i = 0; i < secret_window_bits; i++) sum = point_double(sum);
    }
    return jacobian(sum.x, sum.y, fe_mul(sum.z, z));
}
