// The optimal ate pairing of BLS12-381, for public points, as checks that a product of pairings is 1.
//
// The twist's point (x, y) is (x/w², y/w³) on the curve. `z` is the size of the curve's negative parameter, and has 64
// bits. Factors in Fp4, and the sign of z in the loop, change no verdict.
#pragma once

#include "ec/compressed.h"
#include "ec/subgroup.h"
#include "pairing/sizes.h"
#include "pairing/tower.h"

/// At (x, y) of G1 it is offset − slope·x·w² + y·w³.
typedef struct {
    Fe slope, offset;
} Line;

/// All that the loop needs of a point of G2.
typedef struct {
    Line lines[most_lines];
    Fe gamma;
    u32 is_infinity;
} Prepared;

STATIC_ASSERT(prepared_fits, sizeof(Prepared) == prepared_bytes);

typedef struct {
    Fp x, y;
} G1Point;

/// Stores the line of this slope through t, whose other point has `other_x`, and returns their sum.
OUTLINE Affine follow_line(GLOBAL Line* line, Affine t, Fe other_x, Fe slope) {
    line->slope = slope;
    line->offset = minus(fe_mul(slope, t.x), t.y);
    const Fe x = minus(fe_sqr(slope), plus(t.x, other_x));
    return affine(x, minus(line->offset, fe_mul(slope, x)));
}

/// ξ^((p − 1)/6), by long division of p as its bits go by.
FN Fe frobenius_gamma(void) {
    const FpInt p = fp_modulus();
    Fe power = fe_one();
    for (u32 bit = fp_bits, rest = 0; bit-- > 0; rest %= 6) {
        rest = 2 * rest + words_bits(p.word, fp_words, bit, 1);
        power = rest >= 6 ? times_xi(fe_sqr(power)) : fe_sqr(power);
    }
    return power;
}

/// A lane decompresses one point, checks it, and stores its code and its lines.
KERNEL void prepare_points(Lane lane, GLOBAL Prepared* prepared, GLOBAL u8* codes, GLOBAL const u8* bytes, u64 z,
                           u32 count) {
    const u32 i = lane_number(lane);
    if (i >= count) return;
    Affine q;
    const u32 code = affine_decompress_var(&q, bytes + i * compressed_bytes);
    codes[i] = (u8)(affine_is_in_subgroup_var(q) ? code : (u32)point_outside_subgroup);
    prepared[i].is_infinity = codes[i] != point_valid || affine_is_infinity(q);
    prepared[i].gamma = frobenius_gamma();
    if (prepared[i].is_infinity != 0) return;
    GLOBAL Line* line = prepared[i].lines;
    Affine t = q;
    for (u32 bit = 63; bit-- > 0;) {
        const Fe xx = fe_sqr(t.x);
        t = follow_line(line++, t, t.x, fe_mul(plus(plus(xx, xx), xx), fe_invert(plus(t.y, t.y))));
        if ((z >> bit & 1) != 0) t = follow_line(line++, t, q.x, fe_mul(minus(t.y, q.y), fe_invert(minus(t.x, q.x))));
    }
}

/// Multiplies by the line over y, which is a + b·w² + w³, for p = (−x/y, 1/y): 10 M.
OUTLINE void multiply_by_line(PRIVATE Fp12* f, GLOBAL const Line* line, G1Point p) {
    const Fe a = times_fp(line->offset, p.y), b = times_fp(line->slope, p.x), both = plus(a, b);
    const Fp12 in = *f;
    NO_UNROLL
    for (u32 k = 0; k < 2; k++) {
        const Fe low = fe_mul(in.c[k], a), middle = fe_mul(in.c[k + 2], b);
        f->c[k] = plus(low, times_xi(fe_mul(in.c[k + 4], b)));
        f->c[k + 2] = minus(fe_mul(plus(in.c[k], in.c[k + 2]), both), plus(low, middle));
        f->c[k + 4] = plus(middle, fe_mul(in.c[k + 4], a));
    }
    NO_UNROLL
    for (u32 k = 0; k < 6; k++) f->c[k] = plus(f->c[k], k < 3 ? times_xi(in.c[k + 3]) : in.c[k - 3]);
}

/// The power −z.
OUTLINE void cyclotomic_power(PRIVATE Fp12* out, PRIVATE const Fp12* a, u64 z) {
    Fp12 power = *a;
    for (u32 bit = 63; bit-- > 0;) {
        cyclotomic_square(&power);
        if ((z >> bit & 1) != 0) fp12_mul(&power, &power, a);
    }
    fp12_conjugate(&power);
    *out = power;
}

/// The power 3(p¹² − 1)/r. With x = −z, 3(p⁴ − p² + 1)/r is (x − 1)²(x + p)(x² + p² − 1) + 3 (Hayashida, Hayasaka and
/// Teruya).
FN void final_exponentiation(PRIVATE Fp12* f, u64 z, Fe gamma) {
    Fp12 a, b;
    fp12_invert(&a, f);
    fp12_conjugate(f);
    fp12_mul(f, f, &a);
    a = *f;
    for (u32 i = 0; i < 2; i++) fp12_frobenius(&a, gamma);
    fp12_mul(f, f, &a);

    a = *f;
    for (u32 i = 0; i < 3; i++) {
        cyclotomic_power(&b, &a, z);
        if (i < 2)
            fp12_conjugate(&a);
        else
            fp12_frobenius(&a, gamma);
        fp12_mul(&a, &a, &b);
    }
    b = a;
    for (u32 i = 0; i < 2; i++) cyclotomic_power(&b, &b, z);
    fp12_conjugate(&a);
    fp12_mul(&b, &b, &a);
    fp12_conjugate(&a);
    for (u32 i = 0; i < 2; i++) fp12_frobenius(&a, gamma);
    fp12_mul(&b, &b, &a);
    for (u32 i = 0; i < 3; i++) fp12_mul(&b, &b, f);
    *f = b;
}

/// A lane checks one product of `pairs` pairings, at least one. Point i of G1, which is overwritten, goes with
/// prepared[partners[i mod pairs] / 2], and is negated if that entry is odd.
KERNEL void check_pairings(Lane lane, GLOBAL u8* holds, GLOBAL G1Point* points, GLOBAL const u32* partners,
                           GLOBAL const Prepared* prepared, u64 z, u32 pairs, u32 count) {
    if (lane_number(lane) >= count) return;
    GLOBAL G1Point* own = points + (u64)lane_number(lane) * pairs;
    for (u32 i = 0; i < pairs; i++) {
        own[i].y = fp_invert(fp_neg_if(partners[i] % 2 != 0, own[i].y));
        own[i].x = fp_neg(fp_mul(own[i].x, own[i].y));
    }
    Fp12 f;
    fp12_set_one(&f);
    for (u32 bit = 63, line = 0; bit-- > 0;) {
        fp12_square(&f);
        for (const u32 end = line + 1 + (u32)(z >> bit & 1); line < end; line++)
            for (u32 i = 0; i < pairs; i++) {
                GLOBAL const Prepared* partner = prepared + partners[i] / 2;
                if (partner->is_infinity == 0 && !fp_is_zero(own[i].y))
                    multiply_by_line(&f, partner->lines + line, own[i]);
            }
    }
    final_exponentiation(&f, z, prepared->gamma);
    holds[lane_number(lane)] = fp12_is_one_var(&f);
}
