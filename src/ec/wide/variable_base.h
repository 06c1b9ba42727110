// point_multiply_var for the lanes of a warp together.
#pragma once

#include "ec/wide/windows.h"

REPLACES(point_multiply_var);

OUTLINE void point_multiply_together_var(Requests<Multiplication> requests) {
    WideWindows::Multiple table[window_multiples];
    const WideFe z =
        WideWindows::fill_multiples(table, window_multiples, affine_gather([&](u32 i) { return &requests[i].p; }));
    WideJacobian sum = {};
    for (u32 window = split_bits / window_bits + 1; window-- > 0;) {
        for (u32 part = 0; part < split_parts; part++) {
            WideAffine term = {};
            LaneSet adds = 0, negative = 0;
            for (u32 i = 0; i < requests.count; i++) {
                const SplitScalar& k = requests[i].k;
                const i32 digit = words_signed_digit(k.magnitude[part], split_words, window, window_bits);
                if (digit == 0) continue;
                const WideWindows::Multiple& entry = table[(digit < 0 ? -digit : digit) - 1];
                term.x = fe_select_lanes(1U << i, part == 0 ? entry.x : entry.lambda_x, term.x);
                term.y = fe_select_lanes(1U << i, entry.y, term.y);
                adds |= 1U << i;
                negative |= (LaneSet)((digit < 0) != (k.negative[part] != 0)) << i;
            }
            sum = point_add_affine_lanes_var(adds, sum, {term.x, fe_neg_lanes(negative, term.y)});
        }
        for (u32 i = 0; i < window_bits && window != 0; i++) sum = point_double_outline(sum);
    }
    point_scatter([&](u32 i) { return &requests[i].product; }, requests.count, {sum.x, sum.y, fe_mul(sum.z, z)});
}

OUTLINE Jacobian point_multiply_var(FrInt k, Affine p, Multiple*) {
    Multiplication request = {split_scalar(k), p, point_infinity()};
    if (!affine_is_infinity(p)) ask_together<point_multiply_together_var, rank_multiplication>(request);
    return request.product;
}
