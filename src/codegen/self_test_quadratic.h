// What self_test.h leaves out where Fe is Fp[u]: its product, which is generated apart from those of Fp.

/// Item i reads two operands from 2i on, and writes result i.
KERNEL void fe_known_products(Lane lane, GLOBAL Fe* results, GLOBAL const Fe* operands, u32 count) {
    const u32 i = lane_number(lane);
    if (i >= count) return;
    const Fe a = operands[2 * i], b = operands[2 * i + 1];
    results[i] = fe_mul(a, b);
}
