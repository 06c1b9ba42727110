// Extended Jacobian coordinates, whose additions are the cheapest without an inversion.
// The formulas are Sutherland's: hyperelliptic.org/EFD/g1p/auto-shortw-xyzz.html.
#pragma once

#include "ec/point.h"

/// (x/zz, y/zzz), where zz³ = zzz². Infinity is any zz = 0, so cleared memory holds it.
typedef struct {
    Fe x, y, zz, zzz;
} Xyzz;

FN Xyzz xyzz(Fe x, Fe y, Fe zz, Fe zzz) {
    const Xyzz p = {x, y, zz, zzz};
    return p;
}

FN Xyzz xyzz_load(GLOBAL const Xyzz* from) {
    Xyzz p;
    LOAD_WIDE(p, from);
    return p;
}

FN void xyzz_store(GLOBAL Xyzz* to, Xyzz p) { STORE_WIDE(to, p); }
FN Xyzz xyzz_infinity(void) { return xyzz(fe_zero(), fe_zero(), fe_zero(), fe_zero()); }
FN bool xyzz_is_infinity(Xyzz p) { return fe_is_zero(p.zz); }
FN Xyzz xyzz_from_affine_var(Affine p) {
    return affine_is_infinity(p) ? xyzz_infinity() : xyzz(p.x, p.y, fe_one(), fe_one());
}
FN Jacobian xyzz_to_jacobian(Xyzz p) { return jacobian(fe_mul(p.x, p.zz), fe_mul(p.y, p.zzz), p.zz); }

OUTLINE Fe fe_mul_outline(Fe a, Fe b) { return fe_mul(a, b); }

/// 2p for any p: 9 M, and 2 M more if a ≠ 0. Additions seldom come here, so even a hot module has no copy of a product
/// in it.
OUTLINE Xyzz xyzz_double(Xyzz p) {
    const Fe u = fe_double(p.y), uu = fe_mul_outline(u, u), uuu = fe_mul_outline(u, uu);
    const Fe s = fe_mul_outline(p.x, uu), xx = fe_mul_outline(p.x, p.x);
    Fe slope = fe_add(fe_double(xx), xx);
    if (!CURVE_A_IS_ZERO) slope = fe_add(slope, fe_mul_outline(curve_a(), fe_mul_outline(p.zz, p.zz)));
    const Fe x = fe_sub(fe_mul_outline(slope, slope), fe_double(s));
    return xyzz(x, fe_sub(fe_mul_outline(slope, fe_sub(s, x)), fe_mul_outline(uuu, p.y)), fe_mul_outline(uu, p.zz),
                fe_mul_outline(uuu, p.zzz));
}

/// p + q, where q = (x, y) has p's zz and zzz, and neither is infinity: 6 M + 2 S. `zzz_shifted` is fe_shift(p.zzz).
/// Two of the products share a reduction, and those by dx² share half of one.
FN Xyzz xyzz_add_shifted_var(Xyzz p, Fe zzz_shifted, Affine q) {
    const Fe dx = fe_sub(q.x, p.x), minus_dy = fe_sub(p.y, q.y);
    if (fe_is_zero(dx)) return fe_is_zero(minus_dy) ? xyzz_double(p) : xyzz_infinity();
    const Fe dx2 = fe_sqr(dx), dx2_shifted = fe_shift(dx2), dx3 = fe_mul_shifted(dx, dx2, dx2_shifted);
    const Fe u = fe_mul_shifted(p.x, dx2, dx2_shifted), zz = fe_mul_shifted(p.zz, dx2, dx2_shifted);
    const Fe zzz = fe_mul_shifted(dx3, p.zzz, zzz_shifted);
    const Fe x = fe_sub(fe_sub(fe_sub(fe_sqr(minus_dy), dx3), u), u);
    return xyzz(x, fe_mul_add(minus_dy, fe_sub(x, u), fe_neg(p.y), dx3), zz, zzz);
}

FN Xyzz xyzz_add_same_z_var(Xyzz p, Affine q) { return xyzz_add_shifted_var(p, fe_shift(p.zzz), q); }

/// p + q for any p and q: 8 M + 2 S.
FN Xyzz xyzz_add_affine_var(Xyzz p, Affine q) {
    if (affine_is_infinity(q)) return p;
    if (xyzz_is_infinity(p)) return xyzz(q.x, q.y, fe_one(), fe_one());
    const Fe zzz_shifted = fe_shift(p.zzz);
    return xyzz_add_shifted_var(p, zzz_shifted, affine(fe_mul(q.x, p.zz), fe_mul_shifted(q.y, p.zzz, zzz_shifted)));
}

/// p + q for any p and q: 12 M + 2 S.
FN Xyzz xyzz_add_var(Xyzz p, Xyzz q) {
    if (xyzz_is_infinity(q)) return p;
    if (xyzz_is_infinity(p)) return q;
    const Affine second = affine(fe_mul(q.x, p.zz), fe_mul(q.y, p.zzz));
    const Xyzz first = xyzz(fe_mul(p.x, q.zz), fe_mul(p.y, q.zzz), fe_mul(p.zz, q.zz), fe_mul(p.zzz, q.zzz));
    return xyzz_add_same_z_var(first, second);
}
