// Every generated operation of a prime field. Each module that is compiled at run time gets this once for each of its
// fields, and self_test.cpp has the results.

/// Item i reads four operands from 4i on, and writes nine results from 9i on.
KERNEL void fe_known_answers(Lane lane, GLOBAL Fe* results, GLOBAL const Fe* operands, u32 count) {
    if (lane_number(lane) >= count) return;
    GLOBAL const Fe* in = operands + 4 * lane_number(lane);
    GLOBAL Fe* out = results + 9 * lane_number(lane);
    const Fe a = in[0], b = in[1], c = in[2], d = in[3];
    out[0] = fe_add(a, b);
    out[1] = fe_sub(a, b);
    out[2] = fe_half(a);
    out[3] = fe_mul(a, b);
    out[4] = fe_sqr(a);
    out[5] = fe_mul_add(a, b, c, d);
    out[6] = fe_decode(a);
    out[7] = fe_encode(a);
    out[8] = fe_mul_shifted(a, b, fe_shift(b));
}
