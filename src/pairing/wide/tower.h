// One element of Fp12 across the lanes of a WideFe, so that a single pairing keeps them busy.
//
// A product is then the plain one of polynomials in w, a term at a time. Its factors are picked from the lanes of a and
// ξ·a, where index k is a[k], and 8 + k is ξ·a[k]. Costs count wide products in Fp2.
#pragma once

#include "field/wide/fe.h"
#include "pairing/tower.h"

/// Lane k has the coefficient of wᵏ. The last two have any elements.
typedef struct {
    WideFe c;
} WideFp12;

template <class Fp, class Fe>
struct TowerFormulas {
    typedef const Fe& FeOperand;
    FORMULAS_OF("pairing/tower.h");
};

FN WideFe plus(const WideFe& a, const WideFe& b) { return fe_add(a, b); }
FN WideFe minus(const WideFe& a, const WideFe& b) { return fe_sub(a, b); }
FN WideFe fe_pair(const WideFp& c0, const WideFp& c1) { return {c0, c1}; }
FN WideFe times_xi(const WideFe& a) { return TowerFormulas<WideFp, WideFe>::times_xi(a); }

FN WideFp12 fp12_gather(const Fp12* a) {
    return {fe_gather([&](u32 k) { return a->c + k % 6; })};
}

FN void fp12_scatter(Fp12* out, const WideFp12* a) {
    fe_scatter([&](u32 k) { return out->c + k; }, 6, a->c);
}

FN void fp12_set_one(WideFp12* out) { out->c = fe_select_lanes(1, fe_one(), WideFe{}); }

/// Lanes that have the coefficients of odd powers of w.
enum { odd_powers = 0b101010 };

OUTLINE void fp12_conjugate(WideFp12* a) { a->c = fe_neg_lanes(odd_powers, a->c); }

/// The indices of wˢ·a, for s < 6.
FN Vector shifted_by(u32 s) {
    static constexpr u64 indices[] = {8, 9, 10, 11, 12, 13, 0, 1, 2, 3, 4, 5};
    return vector_load(indices + 6 - s, 6);
}

/// Karatsuba's in Fp2, with a reduction for each two products in Fp: 1.5 M.
OUTLINE WideFe fe_mul_add(const WideFe& a, const WideFe& b, const WideFe& c, const WideFe& d) {
    const WideFp real = fp_mul_add(a.c0, b.c0, c.c0, d.c0), imaginary = fp_mul_add(a.c1, b.c1, c.c1, d.c1);
    const WideFp all = fp_mul_add(fp_add(a.c0, a.c1), fp_add(b.c0, b.c1), fp_add(c.c0, c.c1), fp_add(d.c0, d.c1));
    return {FE_U_SQUARED_IS_MINUS_ONE ? fp_sub(real, imaginary) : fp_add(real, fp_times_u_squared(imaginary)),
            fp_sub(all, fp_add(real, imaginary))};
}

/// 4.5 M.
OUTLINE void fp12_mul(WideFp12* out, const WideFp12* a, const WideFp12* b) {
    const WideFe wrapped = times_xi(a->c);
    const auto shifted = [&](u32 s) { return fe_pick(a->c, wrapped, shifted_by(s)); };
    const auto coefficient = [&](u32 k) { return fe_pick(b->c, b->c, vector_of(k)); };
    WideFe sum;
    for (u32 k = 0; k < 6; k += 2) {
        const WideFe two = fe_mul_add(shifted(k), coefficient(k), shifted(k + 1), coefficient(k + 1));
        sum = k == 0 ? two : fe_add(sum, two);
    }
    out->c = sum;
}

/// 3 M. Coefficient k has the products a[i]·a[j] with i + j ≡ k modulo 6: twice each of those with i < j, and if k is
/// even two squares.
OUTLINE void fp12_square(WideFp12* a) {
    const WideFe wrapped = times_xi(a->c);
    const auto at = [&](const Vector& indices) { return fe_pick(a->c, wrapped, indices); };
    const WideFe pairs = fe_mul_add(at(Vector{1, 0, 0, 0, 0, 0}), at(Vector{13, 1, 2, 3, 4, 5}),
                                    at(Vector{2, 2, 3, 1, 1, 1}), at(Vector{12, 13, 13, 2, 3, 4}));
    // An odd power's third pair comes twice, in the place of the squares.
    const WideFe rest = fe_mul_add(at(Vector{0, 3, 1, 4, 2, 2}), at(Vector{0, 12, 1, 13, 2, 3}),
                                   at(Vector{3, 3, 4, 4, 5, 2}), at(Vector{11, 12, 12, 13, 13, 3}));
    a->c = fe_add(fe_double(pairs), rest);
}

/// 1 M. Lanes k and k + 3 have x and y of a coefficient x + y·s over Fp4, and find (x + y)(x + ξy) and xy. Its square
/// is the first less (1 + ξ)·xy, plus 2xy·s.
OUTLINE void cyclotomic_square(WideFp12* a) {
    constexpr LaneSet lower = 0b111;
    const WideFe other = fe_pick(a->c, a->c, Vector{3, 4, 5, 0, 1, 2});
    const WideFe products = fe_mul(fe_select_lanes(lower, fe_add(a->c, other), a->c),
                                   fe_select_lanes(lower, fe_add(a->c, times_xi(other)), other));
    const WideFe wrapped = times_xi(products);
    const auto at = [&](const Vector& indices) { return fe_pick(products, wrapped, indices); };
    const WideFe crosses = fe_add(at(Vector{3, 13, 4, 3, 5, 4}), at(Vector{11, 13, 12, 3, 13, 4}));
    const WideFe square = fe_select_lanes(odd_powers, crosses, fe_sub(at(Vector{0, 0, 1, 0, 2, 0}), crosses));
    a->c = fe_add(fe_double(fe_select_lanes(odd_powers, fe_add(square, a->c), fe_sub(square, a->c))), square);
}

/// These are rare, and are left to the scalar code.
OUTLINE void fp12_invert(WideFp12* out, const WideFp12* a) {
    Fp12 value, inverse;
    fp12_scatter(&value, a);
    fp12_invert(&inverse, &value);
    *out = fp12_gather(&inverse);
}

OUTLINE void fp12_frobenius(WideFp12* a, u32 times) {
    Fp12 value;
    fp12_scatter(&value, a);
    fp12_frobenius(&value, times);
    *a = fp12_gather(&value);
}
