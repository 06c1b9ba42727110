// Inversion of public elements. Beside wide products, that of field/inverse_template.h would be a fifth of an MSM. This
// is the same algorithm of Bernstein and Yang, but with digits of 62 bits, several divsteps at once, and an early end.
#pragma once

#include "field/wide/fe.h"

#if FE_DEGREE == 2
#define Element Fp
#define Integer FpInt
#define Wide WideFp
#define FIELD(name) fp_##name
#else
#define Element Fe
#define Integer FeInt
#define Wide WideFe
#define FIELD(name) fe_##name
#endif

enum { long_digit_bits = 62, long_digits = FIELD(bits) / long_digit_bits + 1 };
constexpr u64 long_digit_mask = (1UL << long_digit_bits) - 1;

/// With a sign in the last digit only.
typedef struct {
    i64 digit[long_digits];
} LongInteger;

/// A row of a Transition.
typedef struct {
    i64 f, g;
} LongRow;

FN LongInteger long_from_int(Integer n) {
    LongInteger r;
    UNROLL
    for (u32 i = 0; i < long_digits; i++)
        r.digit[i] = (i64)words_bits(n.word, FIELD(words), i * long_digit_bits + 31, 31) << 31 |
                     words_bits(n.word, FIELD(words), i * long_digit_bits, 31);
    return r;
}

/// Of an integer that is not negative, and fits.
FN Integer long_to_int(const LongInteger& x) {
    Integer n;
    UNROLL
    for (u32 i = 0; i < FIELD(words); i++) {
        const u32 first = 32 * i / long_digit_bits;
        const __uint128_t next = first + 1 < long_digits ? (u64)x.digit[first + 1] : 0;
        n.word[i] = (u32)((next << long_digit_bits | (u64)x.digit[first]) >> 32 * i % long_digit_bits);
    }
    return n;
}

/// Runs 62 divsteps on the low digits of f and g.
FN void long_divsteps_var(i32& delta, u64 f, u64 g, LongRow& of_f, LongRow& of_g) {
    of_f = {1, 0};
    of_g = {0, 1};
    for (i32 left = long_digit_bits;;) {
        const i32 halvings = __builtin_ctzl(g | 1UL << left);
        g >>= halvings;
        of_f = {of_f.f * ((i64)1 << halvings), of_f.g * ((i64)1 << halvings)};
        delta += halvings;
        left -= halvings;
        if (left == 0) return;
        if (delta > 0) {
            const u64 old_f = f;
            const LongRow old_row = of_f;
            delta = -delta;
            f = g;
            of_f = of_g;
            g = 0 - old_f;
            of_g = {-old_row.f, -old_row.g};
        }
        // No swap comes in the next 1 − δ steps, so they add one multiple of f. Modulo 2^6, 1/f is f·(2 − f²).
        const i32 unswapped = 1 - delta < left ? 1 - delta : left;
        const u64 times = g * f * (f * f - 2) & ((1UL << unswapped) - 1) & 63;
        g += times * f;
        of_g = {of_g.f + (i64)times * of_f.f, of_g.g + (i64)times * of_f.g};
    }
}

/// (row·(x, y) + times·p) / 2^62, a division that must be exact.
FN LongInteger long_combine(LongRow row, const LongInteger& x, const LongInteger& y, i64 times, const LongInteger& p) {
    LongInteger r;
    __int128_t sum = 0;
    UNROLL
    for (u32 i = 0; i < long_digits; i++) {
        sum += (__int128_t)row.f * x.digit[i] + (__int128_t)row.g * y.digit[i] + (__int128_t)times * p.digit[i];
        if (i != 0) r.digit[i - 1] = (i64)((u64)sum & long_digit_mask);
        sum >>= long_digit_bits;
    }
    r.digit[long_digits - 1] = (i64)sum;
    return r;
}

/// The same modulo p, with the multiple that transition_multiple explains.
FN LongInteger long_combine_modulo(LongRow row, const LongInteger& x, const LongInteger& y, const LongInteger& p) {
    const u64 inverse_30 = FIELD(modulus_inverse_30), inverse_60 = inverse_30 * (2 - inverse_30 * (u64)p.digit[0]);
    const u64 p_inverse = inverse_60 * (2 - inverse_60 * (u64)p.digit[0]);
    const i64 lift = (x.digit[long_digits - 1] < 0 ? row.f : 0) + (y.digit[long_digits - 1] < 0 ? row.g : 0);
    const u64 low = (u64)row.f * (u64)x.digit[0] + (u64)row.g * (u64)y.digit[0];
    return long_combine(row, x, y, lift - (i64)((p_inverse * low + (u64)lift) & long_digit_mask), p);
}

/// 1/a, and 0 for 0.
OUTLINE Element FIELD(invert_var)(Element a) {
    // Throughout, f ≡ d·a and g ≡ e·a modulo p.
    const LongInteger p = long_from_int(FIELD(modulus)()), zero = {};
    LongInteger f = p, g = long_from_int(FIELD(to_int)(a)), d = zero, e = {{1}};
    for (i32 delta = 1; __builtin_memcmp(&g, &zero, sizeof g) != 0;) {
        LongRow of_f, of_g;
        long_divsteps_var(delta, (u64)f.digit[0], (u64)g.digit[0], of_f, of_g);
        const LongInteger next_f = long_combine(of_f, f, g, 0, p), next_d = long_combine_modulo(of_f, d, e, p);
        g = long_combine(of_g, f, g, 0, p);
        e = long_combine_modulo(of_g, d, e, p);
        f = next_f;
        d = next_d;
    }
    // Now f = ±1, and d is in (−2p, p).
    constexpr i64 radix = (i64)1 << long_digit_bits;
    while (d.digit[long_digits - 1] < 0) d = long_combine({radix, 0}, d, zero, radix, p);
    return FIELD(neg_if)(f.digit[long_digits - 1] < 0, FIELD(from_int)(long_to_int(d)));
}

/// No lane may be 0. Three exchanges give each lane the product of all, and that of the others.
OUTLINE Wide FIELD(invert_var)(const Wide& a) {
    Wide all = a, others = FIELD(one)();
    for (u32 apart = 1; apart < wide_lanes; apart *= 2) {
        Wide partner;
        for (u32 i = 0; i < FIELD(wide_limbs); i++)
            partner.limb[i] = vector_pick(all.limb[i], all.limb[i], Vector{0, 1, 2, 3, 4, 5, 6, 7} ^ apart);
        others = FIELD(mul)(others, partner);
        all = FIELD(mul)(all, partner);
    }
    Element product;
    FIELD(scatter)([&](u32) { return &product; }, 1, all);
    return FIELD(mul)(others, FIELD(invert_var)(product));
}

#if FE_DEGREE == 2
OUTLINE WideFe fe_invert_var(const WideFe& a) {
    return fe_mul(WideQuadratic::fe_conjugate(a), {fp_invert_var(WideQuadratic::fe_norm(a)), {}});
}
#endif

#undef Element
#undef Integer
#undef Wide
#undef FIELD
