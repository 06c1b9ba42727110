// Fp12 = Fp2[w]/(w⁶ − ξ), in a module over G2, where Fe is Fp2. Fp6 is its part in v = w².
// Costs count products in Fp2. An output may be an input, unless it says otherwise.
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
OUTLINE Fe plus(FeOperand a, FeOperand b) { return fe_add(a, b); }
OUTLINE Fe minus(FeOperand a, FeOperand b) { return fe_sub(a, b); }
OUTLINE Fe times_xi(FeOperand a) {
    const Fp by_u = fp_times_xi1(a.c1), c0 = fp_times_xi0(a.c0);
    return fe_pair(FE_U_SQUARED_IS_MINUS_ONE ? fp_sub(c0, by_u) : fp_add(c0, fp_times_u_squared(by_u)),
                   fp_add(fp_times_xi0(a.c1), fp_times_xi1(a.c0)));
}
OUTLINE Fe times_fp(FeOperand a, Fp b) { return fe_pair(fp_mul(a.c0, b), fp_mul(a.c1, b)); }

/// Karatsuba's: 6 M. Whole elements by value would double a GPU's stack, which CUDA reserves for every thread.
OUTLINE void fp6_mul(PRIVATE Fp6* out, PRIVATE const Fp6* a, PRIVATE const Fp6* b) {
    Fe same[3], cross[3];  // cross[k] = a[i]·b[j] + a[j]·b[i], for the i and j that are not k
    NO_UNROLL
    for (u32 k = 0; k < 3; k++) same[k] = fe_mul(a->c[k], b->c[k]);
    NO_UNROLL
    for (u32 k = 0; k < 3; k++) {
        const u32 i = (k + 1) % 3, j = (k + 2) % 3;
        cross[k] = minus(fe_mul(plus(a->c[i], a->c[j]), plus(b->c[i], b->c[j])), plus(same[i], same[j]));
    }
    out->c[0] = plus(same[0], times_xi(cross[0]));
    out->c[1] = plus(cross[2], times_xi(same[2]));
    out->c[2] = plus(cross[1], same[1]);
}

/// Coefficient k of v·a.
FN Fe times_v(PRIVATE const Fp6* a, u32 k) { return k == 0 ? times_xi(a->c[2]) : a->c[k - 1]; }

/// The adjugate, over the norm.
OUTLINE void fp6_invert(PRIVATE Fp6* a) {
    Fp6 adjugate;
    adjugate.c[0] = minus(fe_sqr(a->c[0]), times_xi(fe_mul(a->c[1], a->c[2])));
    adjugate.c[1] = minus(times_xi(fe_sqr(a->c[2])), fe_mul(a->c[0], a->c[1]));
    adjugate.c[2] = minus(fe_sqr(a->c[1]), fe_mul(a->c[0], a->c[2]));
    fp6_mul(a, a, &adjugate);
    const Fe inverse = fe_invert(a->c[0]);
    NO_UNROLL
    for (u32 k = 0; k < 3; k++) a->c[k] = fe_mul(adjugate.c[k], inverse);
}

/// a = part 0 + part 1·w.
FN void fp12_part(PRIVATE Fp6* part, PRIVATE const Fp12* a, u32 odd) {
    NO_UNROLL
    for (u32 k = 0; k < 3; k++) part->c[k] = a->c[2 * k + odd];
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
    Fp6 products[3], factor;  // of the even parts, of the odd ones, and of their sums
    NO_UNROLL
    for (u32 i = 0; i < 3; i++) {
        NO_UNROLL
        for (u32 k = 0; k < 3; k++) {
            products[i].c[k] = i < 2 ? a->c[2 * k + i] : plus(a->c[2 * k], a->c[2 * k + 1]);
            factor.c[k] = i < 2 ? b->c[2 * k + i] : plus(b->c[2 * k], b->c[2 * k + 1]);
        }
        fp6_mul(&products[i], &products[i], &factor);
    }
    NO_UNROLL
    for (u32 k = 0; k < 3; k++) {
        out->c[2 * k] = plus(products[0].c[k], times_v(&products[1], k));
        out->c[2 * k + 1] = minus(products[2].c[k], plus(products[0].c[k], products[1].c[k]));
    }
}

/// 12 M, since (x + y)(x + v·y) = x² + v·y² + (1 + v)·x·y.
OUTLINE void fp12_square(PRIVATE Fp12* a) {
    Fp6 cross, all, factor;
    fp12_part(&cross, a, 0);
    fp12_part(&all, a, 1);
    NO_UNROLL
    for (u32 k = 0; k < 3; k++) factor.c[k] = plus(cross.c[k], times_v(&all, k));
    fp6_mul(&cross, &cross, &all);
    NO_UNROLL
    for (u32 k = 0; k < 3; k++) all.c[k] = plus(all.c[k], a->c[2 * k]);
    fp6_mul(&all, &all, &factor);
    NO_UNROLL
    for (u32 k = 0; k < 3; k++) {
        a->c[2 * k] = minus(all.c[k], plus(cross.c[k], times_v(&cross, k)));
        a->c[2 * k + 1] = plus(cross.c[k], cross.c[k]);
    }
}

/// The power p⁶, which in the cyclotomic subgroup is the inverse.
OUTLINE void fp12_conjugate(PRIVATE Fp12* a) {
    for (u32 k = 1; k < 6; k += 2) a->c[k] = minus(fe_zero(), a->c[k]);
}

/// The conjugate, over the norm. `out` is not `a`.
FN void fp12_invert(PRIVATE Fp12* out, PRIVATE const Fp12* a) {
    Fp6 norm, part;
    *out = *a;
    fp12_conjugate(out);
    fp12_mul(out, out, a);
    fp12_part(&norm, out, 0);
    fp6_invert(&norm);
    NO_UNROLL
    for (u32 odd = 0; odd < 2; odd++) {
        fp12_part(&part, a, odd);
        fp6_mul(&part, &part, &norm);
        for (u32 k = 0; k < 3; k++) out->c[2 * k + odd] = part.c[k];
    }
    fp12_conjugate(out);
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
    imaginary[2] = times_xi(imaginary[2]);
    NO_UNROLL
    for (u32 k = 0; k < 3; k++) {
        const Fe even = minus(real[k], a->c[2 * k]), odd = plus(imaginary[(k + 2) % 3], a->c[2 * k + 1]);
        a->c[2 * k] = plus(plus(even, even), real[k]);
        a->c[2 * k + 1] = plus(plus(odd, odd), imaginary[(k + 2) % 3]);
    }
}
