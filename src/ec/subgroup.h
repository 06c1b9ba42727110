// Whether a point of the curve is in the subgroup of order r. codegen/subgroup.hpp chooses the test, and says why it is
// sound.
#pragma once

#include "ec/point.h"

#if CURVE_HAS_COFACTOR
FN Affine subgroup_endomorphism(Affine p) {
#if CURVE_SUBGROUP_CONJUGATES
    p = affine(fe_conjugate(p.x), fe_conjugate(p.y));
#endif
    return affine(fe_mul(p.x, curve_subgroup_x_factor()), fe_mul(p.y, curve_subgroup_y_factor()));
}

/// `p` is on the curve, or infinity. Only doubling and adding are used, which hold outside the subgroup too.
OUTLINE bool affine_is_in_subgroup_var(Affine p) {
    if (affine_is_infinity(p)) return true;
    const CurveSubgroupDigits digits = curve_subgroup_digits();
    const Affine image = subgroup_endomorphism(p);
    Jacobian sum = point_infinity();
    NO_UNROLL
    for (u32 bit = curve_subgroup_bits; bit-- > 0;) {
        sum = point_double_outline(sum);
        NO_UNROLL
        for (u32 i = 0; i < 2; i++) {
            const bool minus = (digits.minus[i][bit / 32] >> bit % 32 & 1) != 0;
            if (!minus && (digits.plus[i][bit / 32] >> bit % 32 & 1) == 0) continue;
            Affine term = p;
            if (i != 0) term = image;
            sum = point_add_affine_outline_var(sum, affine_neg_if(minus, term));
        }
    }
    return point_is_infinity(sum);
}
#else
FN bool affine_is_in_subgroup_var(Affine p) {
    (void)p;
    return true;
}
#endif
