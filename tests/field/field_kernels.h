// Every field operation, on stored elements.
#pragma once

#include "field/fe.h"

/// Item i reads operands[5i..]: four elements and any integer. It writes results[14i..], in the order of
/// field_test.cpp.
KERNEL void field_operations(Lane lane, GLOBAL Fe* results, GLOBAL const Fe* operands, u32 count) {
    if (lane_number(lane) >= count) return;
    GLOBAL const Fe* in = operands + 5 * (u64)lane_number(lane);
    GLOBAL Fe* out = results + 14 * (u64)lane_number(lane);
    const Fe a = in[0], b = in[1], c = in[2], d = in[3];
    out[0] = fe_add(a, b);
    out[1] = fe_sub(a, b);
    out[2] = fe_half(a);
    out[3] = fe_mul(a, b);
    out[4] = fe_sqr(a);
    out[5] = fe_mul_add(a, b, c, d);
    *(GLOBAL FeInt*)(out + 6) = fe_to_int(a);
    out[7] = fe_neg(a);
    out[8] = fe_invert(a);
    out[9] = fe_from_int(*(GLOBAL const FeInt*)(in + 4));
    out[10] = fe_one();
    // Roots are slow, so only the first items take them.
    Fe root = fe_zero();
    const bool is_square = lane_number(lane) < 128 && fe_sqrt_var(&root, a);
    out[11] = root;
    out[12] = fe_zero();
    out[12].limb[0] = (is_square ? 1 : 0) + (fe_equal(a, b) ? 2 : 0) + (fe_is_odd(a) ? 4 : 0) +
                      (fe_int_is_high(fe_to_int(a)) ? 8 : 0) +
                      (fe_int_in_range(*(GLOBAL const FeInt*)(in + 4)) ? 16 : 0);
    out[13] = fe_mul_shifted(a, b, fe_shift(b));
}

/// Lane i of `lanes` inverts the elements i, i + lanes, ….
KERNEL void field_invert_all(Lane lane, GLOBAL Fe* values, GLOBAL Fe* scratch, u32 lanes, u32 each) {
    if (lane_number(lane) < lanes) fe_invert_all(values + lane_number(lane), scratch + lane_number(lane), each, lanes);
}
