// p + q in affine coordinates, by the slope rise/run of the line through them. Callers invert many runs together, so an
// addition takes 5 M + 1 S where xyzz.h needs 8 M + 2 S.
#pragma once

#include "ec/point.h"

/// The tangent's slope is this over 2y.
FN Fe tangent_rise(Fe x) {
    const Fe xx = fe_sqr(x);
    return fe_add(fe_add(fe_double(xx), xx), curve_a());
}

/// 0 if the sum needs no slope.
FN Fe affine_run_var(Affine p, Affine q) {
    if (affine_is_infinity(p) || affine_is_infinity(q)) return fe_zero();
    return fe_equal(p.x, q.x) ? fe_add(p.y, q.y) : fe_sub(q.x, p.x);
}

FN Fe affine_rise_var(Affine p, Affine q) { return fe_equal(p.x, q.x) ? tangent_rise(p.x) : fe_sub(q.y, p.y); }

FN Affine affine_add_without_slope_var(Affine p, Affine q) {
    return affine_is_infinity(p) ? q : affine_is_infinity(q) ? p : affine_infinity();
}

/// The sum of p and the point with this x on the line of this slope through p.
FN Affine affine_add_by_slope(Affine p, Fe other_x, Fe slope) {
    const Fe x = fe_sub(fe_sub(fe_sqr(slope), p.x), other_x);
    return affine(x, fe_sub(fe_mul(slope, fe_sub(p.x, x)), p.y));
}
