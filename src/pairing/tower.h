// Fp12 = Fp2[w]/(w⁶ − ξ), in a module over G2, where Fe is Fp2. Fp6 is its part in v = w².
// Costs count products in Fp2. An output may be an input.
#pragma once

#include "field/fe.h"

typedef struct {
    Fe c[3];
} Fp6;

/// Σ c[k]·wᵏ.
typedef struct {
    Fe c[6];
} Fp12;

// Copies of these in every formula would outgrow the instruction cache.
OUTLINE Fe plus(Fe a, Fe b) { return fe_add(a, b); }
OUTLINE Fe minus(Fe a, Fe b) { return fe_sub(a, b); }
OUTLINE Fe times_xi(Fe a) {
    const Fp by_u = fp_times_xi1(a.c1), c0 = fp_times_xi0(a.c0);
    return fe_pair(FE_U_SQUARED_IS_MINUS_ONE ? fp_sub(c0, by_u) : fp_add(c0, fp_times_u_squared(by_u)),
                   fp_add(fp_times_xi0(a.c1), fp_times_xi1(a.c0)));
}
OUTLINE Fe times_fp(Fe a, Fp b) { return fe_pair(fp_mul(a.c0, b), fp_mul(a.c1, b)); }

FN Fp6 fp6(Fe c0, Fe c1, Fe c2) {
    const Fp6 a = {{c0, c1, c2}};
    return a;
}

FN Fp6 fp6_add(Fp6 a, Fp6 b) { return fp6(plus(a.c[0], b.c[0]), plus(a.c[1], b.c[1]), plus(a.c[2], b.c[2])); }
FN Fp6 fp6_sub(Fp6 a, Fp6 b) { return fp6(minus(a.c[0], b.c[0]), minus(a.c[1], b.c[1]), minus(a.c[2], b.c[2])); }
FN Fp6 fp6_times_v(Fp6 a) { return fp6(times_xi(a.c[2]), a.c[0], a.c[1]); }

/// Karatsuba's: 6 M.
OUTLINE Fp6 fp6_mul(Fp6 a, Fp6 b) {
    Fe same[3], cross[3];  // cross[k] = a[i]·b[j] + a[j]·b[i], for the i and j that are not k
    NO_UNROLL
    for (u32 k = 0; k < 3; k++) same[k] = fe_mul(a.c[k], b.c[k]);
    NO_UNROLL
    for (u32 k = 0; k < 3; k++) {
        const u32 i = (k + 1) % 3, j = (k + 2) % 3;
        cross[k] = minus(fe_mul(plus(a.c[i], a.c[j]), plus(b.c[i], b.c[j])), plus(same[i], same[j]));
    }
    return fp6(plus(same[0], times_xi(cross[0])), plus(cross[2], times_xi(same[2])), plus(cross[1], same[1]));
}

/// The adjugate, over the norm.
FN Fp6 fp6_invert(Fp6 a) {
    const Fp6 adjugate =
        fp6(minus(fe_sqr(a.c[0]), times_xi(fe_mul(a.c[1], a.c[2]))),
            minus(times_xi(fe_sqr(a.c[2])), fe_mul(a.c[0], a.c[1])), minus(fe_sqr(a.c[1]), fe_mul(a.c[0], a.c[2])));
    return fp6_mul(adjugate, fp6(fe_invert(fp6_mul(a, adjugate).c[0]), fe_zero(), fe_zero()));
}

/// a = part(a, 0) + part(a, 1)·w.
FN Fp6 fp12_part(PRIVATE const Fp12* a, u32 odd) { return fp6(a->c[odd], a->c[2 + odd], a->c[4 + odd]); }

FN void fp12_set(PRIVATE Fp12* out, Fp6 even, Fp6 odd) {
    for (u32 k = 0; k < 3; k++) {
        out->c[2 * k] = even.c[k];
        out->c[2 * k + 1] = odd.c[k];
    }
}

FN void fp12_set_one(PRIVATE Fp12* out) {
    for (u32 k = 0; k < 6; k++) out->c[k] = k == 0 ? fe_one() : fe_zero();
}

FN bool fp12_is_one_var(PRIVATE const Fp12* a) {
    for (u32 k = 0; k < 6; k++)
        if (!fe_equal(a->c[k], k == 0 ? fe_one() : fe_zero())) return false;
    return true;
}

/// 18 M.
OUTLINE void fp12_mul(PRIVATE Fp12* out, PRIVATE const Fp12* a, PRIVATE const Fp12* b) {
    const Fp6 even = fp6_mul(fp12_part(a, 0), fp12_part(b, 0)), odd = fp6_mul(fp12_part(a, 1), fp12_part(b, 1));
    const Fp6 all = fp6_mul(fp6_add(fp12_part(a, 0), fp12_part(a, 1)), fp6_add(fp12_part(b, 0), fp12_part(b, 1)));
    fp12_set(out, fp6_add(even, fp6_times_v(odd)), fp6_sub(all, fp6_add(even, odd)));
}

/// 12 M, since (x + y)(x + v·y) = x² + v·y² + (1 + v)·x·y.
OUTLINE void fp12_square(PRIVATE Fp12* a) {
    const Fp6 x = fp12_part(a, 0), y = fp12_part(a, 1), cross = fp6_mul(x, y);
    const Fp6 all = fp6_mul(fp6_add(x, y), fp6_add(x, fp6_times_v(y)));
    fp12_set(a, fp6_sub(all, fp6_add(cross, fp6_times_v(cross))), fp6_add(cross, cross));
}

/// The power p⁶, which in the cyclotomic subgroup is the inverse.
OUTLINE void fp12_conjugate(PRIVATE Fp12* a) {
    for (u32 k = 1; k < 6; k += 2) a->c[k] = minus(fe_zero(), a->c[k]);
}

FN void fp12_invert(PRIVATE Fp12* out, PRIVATE const Fp12* a) {
    Fp12 conjugate = *a, norm;
    fp12_conjugate(&conjugate);
    fp12_mul(&norm, a, &conjugate);
    fp12_set(&norm, fp6_invert(fp12_part(&norm, 0)), fp12_part(&norm, 1));
    fp12_mul(out, &conjugate, &norm);
}

/// The power p, `times` times.
OUTLINE void fp12_frobenius(PRIVATE Fp12* a, u32 times) {
    for (u32 i = 0; i < times; i++) {
        Fe factor = fe_one();
        for (u32 k = 0; k < 6; k++, factor = fe_mul(factor, pairing_gamma()))
            a->c[k] = fe_mul(fe_conjugate(a->c[k]), factor);
    }
}

/// Granger and Scott's squaring in the cyclotomic subgroup: 9 S. Over Fp4 = Fp2[s], s = w³, the square of
/// x + y·w + z·w² is (3x² − 2x̄) + (3s·z² + 2ȳ)·w + (3y² − 2z̄)·w².
OUTLINE void cyclotomic_square(PRIVATE Fp12* a) {
    Fe real[3], imaginary[3];
    NO_UNROLL
    for (u32 k = 0; k < 3; k++) {
        const Fe low = fe_sqr(a->c[k]), high = fe_sqr(a->c[k + 3]);
        real[k] = plus(low, times_xi(high));
        imaginary[k] = minus(fe_sqr(plus(a->c[k], a->c[k + 3])), plus(low, high));
    }
    const Fe squares[6] = {real[0], times_xi(imaginary[2]), real[1], imaginary[0], real[2], imaginary[1]};
    NO_UNROLL
    for (u32 k = 0; k < 6; k++) {
        const Fe part = k % 2 == 0 ? minus(squares[k], a->c[k]) : plus(squares[k], a->c[k]);
        a->c[k] = plus(plus(part, part), squares[k]);
    }
}
