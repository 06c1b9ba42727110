// times_minus_x_var for the lanes of a warp together.
#pragma once

#include "ec/wide/point.h"
#include "field/wide/together.h"
#include "protocols/bls/hash_to_curve.h"

REPLACES(times_minus_x_var);

template <class Jacobian>
struct CofactorFormulas {
    FORMULAS_OF("protocols/bls/hash_to_curve.h");
};
typedef CofactorFormulas<WideJacobian> WideCofactor;

/// The chain adds only the point that it began with, whose z is 1 here.
template <>
void WideCofactor::add_var(WideJacobian* p, const WideJacobian* q, bool) {
    *p = point_add_affine_lanes_var(all_lanes, *p, {q->x, q->y});
}

template <>
void WideCofactor::double_in_place(WideJacobian* p) {
    *p = point_double_outline(*p);
}

/// (x, y, z) is the affine (x, y) of an isomorphic curve, on which the same formulas hold, since a = 0. Infinity keeps
/// its z of 0.
OUTLINE void times_minus_x_together_var(Requests<Jacobian> points) {
    const auto at = [&](u32 i) { return &points[i]; };
    const WideJacobian p = point_gather(at), moved = {p.x, p.y, fe_one()};
    WideJacobian product;
    WideCofactor::times_minus_x_var(&product, &moved);
    point_scatter(at, points.count, {product.x, product.y, fe_mul(product.z, p.z)});
}

OUTLINE void times_minus_x_var(Jacobian* product, const Jacobian* p) {
    *product = *p;
    ask_together<times_minus_x_together_var, rank_multiplication>(*product);
}
