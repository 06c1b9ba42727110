// Points of y² = x³ + a·x + b. No formula here but those that say so uses b.
#pragma once

#include "field/fe.h"

/// Infinity is (0, 0), which is in no subgroup of odd order.
typedef struct {
    Fe x, y;
} Affine;

/// (x/z², y/z³). Infinity is any z = 0.
typedef struct {
    Fe x, y, z;
} Jacobian;

FN Affine affine(Fe x, Fe y) {
    const Affine p = {x, y};
    return p;
}

FN Jacobian jacobian(Fe x, Fe y, Fe z) {
    const Jacobian p = {x, y, z};
    return p;
}

FN Affine affine_infinity(void) { return affine(fe_zero(), fe_zero()); }
FN Affine affine_generator(void) { return affine(curve_gx(), curve_gy()); }
FN bool affine_is_infinity(Affine p) { return (bool)((u32)fe_is_zero(p.x) & (u32)fe_is_zero(p.y)); }
FN Affine affine_neg_if(bool condition, Affine p) { return affine(p.x, fe_neg_if(condition, p.y)); }

/// x³ + a·x + b.
OUTLINE Fe curve_y_squared(Fe x) {
    const Fe xx = fe_sqr(x);
    return fe_add(fe_mul(CURVE_A_IS_ZERO ? xx : fe_add(xx, curve_a()), x), curve_b());
}

/// Uses b.
FN bool affine_is_on_curve(Affine p) { return fe_equal(fe_sqr(p.y), curve_y_squared(p.x)); }

/// Stores the point with this x and parity of y, or returns false if there is none. Uses b.
OUTLINE bool affine_lift_var(PRIVATE Affine* p, Fe x, bool odd) {
    Fe y;
    if (!fe_sqrt_var(&y, curve_y_squared(x))) return false;
    *p = affine(x, fe_neg_if(fe_is_odd(y) != odd, y));
    return !(odd && fe_is_zero(y));
}

/// (x·factor², y·factor³): 3 M + 1 S.
FN Affine affine_scale(Fe x, Fe y, Fe factor) {
    Fe squared, y_once;
    AT_ONCE(squared = fe_sqr(factor), y_once = fe_mul(y, factor));
    Affine scaled;
    AT_ONCE(scaled.x = fe_mul(x, squared), scaled.y = fe_mul(y_once, squared));
    return scaled;
}

FN Jacobian point_infinity(void) { return jacobian(fe_one(), fe_one(), fe_zero()); }
FN bool point_is_infinity(Jacobian p) { return fe_is_zero(p.z); }

FN Jacobian point_from_affine(Affine p) {
    return jacobian(p.x, p.y, fe_select(affine_is_infinity(p), fe_zero(), fe_one()));
}

OUTLINE Affine point_to_affine(Jacobian p) { return affine_scale(p.x, p.y, fe_invert(p.z)); }

/// 2p for any p: 3 M + 4 S, and 1 M + 2 S more if a ≠ 0. The result's z is p.y·p.z, half the textbook's, which turns
/// its three multiplications by 2, 4 and 8 into one halving.
FN Jacobian point_double(Jacobian p) {
    Fe xx, yy, z, u, slope2, yyyy;
    AT_ONCE(xx = fe_sqr(p.x), yy = fe_sqr(p.y), z = fe_mul(p.y, p.z));
    const Fe slope = fe_add(xx, fe_half(CURVE_A_IS_ZERO ? xx : fe_add(xx, fe_mul(curve_a(), fe_sqr(fe_sqr(p.z))))));
    AT_ONCE(u = fe_mul(p.x, yy), slope2 = fe_sqr(slope), yyyy = fe_sqr(yy));
    const Fe x = fe_sub(fe_sub(slope2, u), u);
    return jacobian(x, fe_sub(fe_mul(slope, fe_sub(u, x)), yyyy), z);
}

/// For rare and cold paths, where a copy of the formula would only fill the instruction cache.
OUTLINE Jacobian point_double_outline(Jacobian p) { return point_double(p); }

/// The sum of p and the point (p.x + dx, p.y + dy) with the same z, where dx ≠ 0: 5 M + 2 S. Its z is p.z·dx, and
/// `rescaled` receives p with that z.
FN Jacobian point_add_chord(Jacobian p, Fe dx, Fe dy, PRIVATE Affine* rescaled) {
    Fe z, dx2, dx3, u, dy2, y, rise;
    AT_ONCE(z = fe_mul(p.z, dx), dx2 = fe_sqr(dx));
    AT_ONCE(dx3 = fe_mul(dx2, dx), u = fe_mul(p.x, dx2), dy2 = fe_sqr(dy));
    const Fe x = fe_sub(fe_sub(fe_sub(dy2, dx3), u), u);
    AT_ONCE(y = fe_mul(p.y, dx3), rise = fe_mul(dy, fe_sub(u, x)));
    *rescaled = affine(u, y);
    return jacobian(x, fe_sub(rise, y), z);
}

/// p + q, where q = (x, y) has p's z, and neither is infinity.
FN Jacobian point_add_same_z_var(Jacobian p, Affine q) {
    const Fe dx = fe_sub(q.x, p.x), dy = fe_sub(q.y, p.y);
    if (fe_is_zero(dx)) return fe_is_zero(dy) ? point_double_outline(p) : point_infinity();
    Affine unused;
    return point_add_chord(p, dx, dy, &unused);
}

/// p + q for any p and q: 8 M + 3 S.
FN Jacobian point_add_affine_var(Jacobian p, Affine q) {
    if (affine_is_infinity(q)) return p;
    if (point_is_infinity(p)) return jacobian(q.x, q.y, fe_one());
    return point_add_same_z_var(p, affine_scale(q.x, q.y, p.z));
}

OUTLINE Jacobian point_add_affine_outline_var(Jacobian p, Affine q) { return point_add_affine_var(p, q); }

/// p + q for any p and q: 12 M + 4 S.
FN Jacobian point_add_var(Jacobian p, Jacobian q) {
    if (point_is_infinity(q)) return p;
    if (point_is_infinity(p)) return q;
    const Affine first = affine_scale(p.x, p.y, q.z);
    return point_add_same_z_var(jacobian(first.x, first.y, fe_mul(p.z, q.z)), affine_scale(q.x, q.y, p.z));
}

OUTLINE Jacobian point_add_outline_var(Jacobian p, Jacobian q) { return point_add_var(p, q); }

/// Whether p is finite and has this affine x: 1 M + 1 S, and no inversion.
FN bool point_has_x_var(Jacobian p, Fe x) { return !point_is_infinity(p) && fe_equal(fe_mul(x, fe_sqr(p.z)), p.x); }
