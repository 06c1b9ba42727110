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

/// The sum of p and the point (p.x + dx, p.y − minus_dy) with the same zz and zzz, where dx ≠ 0: 6 M + 1 S.
/// `zzz_shifted` is fe_shift(p.zzz). Two of the products share a reduction, and those by dx² share half of one.
FN Xyzz xyzz_add_chord(Xyzz p, Fe zzz_shifted, Fe dx, Fe dx2, Fe minus_dy) {
    const Fe dx2_shifted = fe_shift(dx2);
    Fe dx3, u, dy2;
    Xyzz sum;
    AT_ONCE(dx3 = fe_mul_shifted(dx, dx2, dx2_shifted), u = fe_mul_shifted(p.x, dx2, dx2_shifted),
            sum.zz = fe_mul_shifted(p.zz, dx2, dx2_shifted), dy2 = fe_sqr(minus_dy));
    sum.x = fe_sub(fe_sub(fe_sub(dy2, dx3), u), u);
    AT_ONCE(sum.zzz = fe_mul_shifted(dx3, p.zzz, zzz_shifted),
            sum.y = fe_mul_add(minus_dy, fe_sub(sum.x, u), fe_neg(p.y), dx3));
    return sum;
}

/// The sum of p and a point with the same x.
FN Xyzz xyzz_add_same_x_var(Xyzz p, Fe minus_dy) { return fe_is_zero(minus_dy) ? xyzz_double(p) : xyzz_infinity(); }

/// p + q for any p and q: 8 M + 2 S.
FN Xyzz xyzz_add_affine_var(Xyzz p, Affine q) {
    if (affine_is_infinity(q)) return p;
    if (xyzz_is_infinity(p)) return xyzz(q.x, q.y, fe_one(), fe_one());
    const Fe zzz_shifted = fe_shift(p.zzz);
    const Fe dx = fe_sub(fe_mul(q.x, p.zz), p.x), minus_dy = fe_sub(p.y, fe_mul_shifted(q.y, p.zzz, zzz_shifted));
    if (fe_is_zero(dx)) return xyzz_add_same_x_var(p, minus_dy);
    return xyzz_add_chord(p, zzz_shifted, dx, fe_sqr(dx), minus_dy);
}

/// p + q for any p and q: 12 M + 2 S.
FN Xyzz xyzz_add_var(Xyzz p, Xyzz q) {
    if (xyzz_is_infinity(q)) return p;
    if (xyzz_is_infinity(p)) return q;
    Xyzz first;
    Fe x, y, dx2;
    AT_ONCE(x = fe_mul(q.x, p.zz), y = fe_mul(q.y, p.zzz), first.x = fe_mul(p.x, q.zz), first.y = fe_mul(p.y, q.zzz));
    const Fe dx = fe_sub(x, first.x), minus_dy = fe_sub(first.y, y);
    AT_ONCE(first.zz = fe_mul(p.zz, q.zz), first.zzz = fe_mul(p.zzz, q.zzz), dx2 = fe_sqr(dx));
    if (fe_is_zero(dx)) return xyzz_add_same_x_var(first, minus_dy);
    return xyzz_add_chord(first, fe_shift(first.zzz), dx, dx2, minus_dy);
}
