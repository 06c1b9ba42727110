// affine_is_in_subgroup_var for the lanes of a warp together.
#pragma once

#include "ec/subgroup.h"
#include "ec/wide/point.h"
#include "field/wide/together.h"

REPLACES(affine_is_in_subgroup_var);

#if CURVE_HAS_COFACTOR
typedef struct {
    Affine terms[2];  ///< a finite point, and its image under the endomorphism
    bool holds;
} SubgroupQuestion;

OUTLINE void affine_is_in_subgroup_together_var(Requests<SubgroupQuestion> requests) {
    const CurveSubgroupDigits digits = curve_subgroup_digits();
    WideAffine terms[2];
    for (u32 j = 0; j < 2; j++) terms[j] = affine_gather([&](u32 i) { return requests[i].terms + j; });
    WideJacobian sum = {};
    for (u32 bit = curve_subgroup_bits; bit-- > 0;) {
        sum = point_double_outline(sum);
        for (u32 j = 0; j < 2; j++) {
            const bool minus = (digits.minus[j][bit / 32] >> bit % 32 & 1) != 0;
            if (minus || (digits.plus[j][bit / 32] >> bit % 32 & 1) != 0)
                sum = point_add_affine_lanes_var(all_lanes, sum, {terms[j].x, minus ? fe_neg(terms[j].y) : terms[j].y});
        }
    }
    const LaneSet infinite = fe_zero_lanes(sum.z);
    for (u32 i = 0; i < requests.count; i++) requests[i].holds = (infinite >> i & 1) != 0;
}

OUTLINE bool affine_is_in_subgroup_var(Affine p) {
    if (affine_is_infinity(p)) return true;
    SubgroupQuestion request = {{p, subgroup_endomorphism(p)}, false};
    ask_together<affine_is_in_subgroup_together_var, rank_subgroup>(request);
    return request.holds;
}
#else
FN bool affine_is_in_subgroup_var(Affine p) { return affine_is_in_subgroup_var_scalar(p); }
#endif
