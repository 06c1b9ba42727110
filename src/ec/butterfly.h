// The two steps of a butterfly on public points. Their results may overwrite their operands.
#pragma once

#include "ec/sizes.h"
#include "ec/variable_base.h"

STATIC_ASSERT(multiples_fit, window_multiples * sizeof(Multiple) <= multiples_coordinates * sizeof(Fe));

/// k·p, for p in the subgroup. If a = 0, (x, y) is an affine point of an isomorphic curve, which saves the inversion.
OUTLINE Jacobian point_scale_var(Jacobian p, Fr k, GLOBAL Multiple* table) {
    QUAD_BARRIER();
    if (fr_equal(k, fr_one())) return p;
    if (point_is_infinity(p) || fr_is_zero(k)) return point_infinity();
    const Jacobian product =
        point_multiply_var(fr_to_int(k), CURVE_A_IS_ZERO ? affine(p.x, p.y) : point_to_affine(p), table);
    return CURVE_A_IS_ZERO ? jacobian(product.x, product.y, fe_mul(product.z, p.z)) : product;
}

OUTLINE Jacobian point_add_either_var(Jacobian p, Jacobian q, bool subtracts) {
    QUAD_BARRIER();
    return point_add_var(p, jacobian(q.x, fe_neg_if(subtracts, q.y), q.z));
}
