// point_multiply_var for the lanes of a warp together.
#pragma once

#include "ec/wide/windows.h"

REPLACES(point_multiply_var);

/// A lane's request for k·p, where p is finite.
typedef struct {
    WindowDigits k;
    Affine p;
    Jacobian product;
} Multiplication;

OUTLINE void point_multiply_together_var(Requests<Multiplication> requests) {
    WideWindows::Multiple table[window_multiples];
    const WideFe z = WideWindows::fill_multiples(table, window_multiples, window_turns,
                                                 affine_gather([&](u32 i) { return &requests[i].p; }));
    WideFe third_x[window_multiples];
    for (u32 i = 0; i < window_multiples && CURVE_HAS_GLV; i++)
        third_x[i] = WideWindows::multiple_third_x(table[i].x, table[i].lambda_x);
    WideJacobian sum = {};
    bool has_begun = false;
    for (u32 window = window_count; window-- > 0;) {
        for (u32 i = 0; i < window_bits && has_begun; i++) sum = point_double_outline(sum);
        WideAffine term = {};
        LaneSet adds = 0, negative = 0;
        for (u32 i = 0; i < requests.count; i++) {
            const u32 digit = requests[i].k.of[window], place = digit / 8 - 1;
            if (digit < 8) continue;
            const WideFe* const x[] = {&table[place].x, &table[place].lambda_x, &third_x[place]};
            term.x = fe_select_lanes(1U << i, *x[digit / 2 % 4], term.x);
            term.y = fe_select_lanes(1U << i, table[place].y, term.y);
            adds |= 1U << i;
            negative |= (digit & 1) << i;
        }
        sum = point_add_affine_lanes_var(adds, sum, {term.x, fe_neg_lanes(negative, term.y)});
        has_begun = has_begun || adds != 0;
    }
    point_scatter([&](u32 i) { return &requests[i].product; }, requests.count, {sum.x, sum.y, fe_mul(sum.z, z)});
}

OUTLINE Jacobian point_multiply_var(FrInt k, Affine p, Multiple*) {
    Multiplication request = {window_digits_var(k), p, point_infinity()};
    if (!affine_is_infinity(p)) ask_together<point_multiply_together_var, rank_multiplication>(request);
    return request.product;
}
