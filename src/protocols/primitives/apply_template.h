// The primitives of one field, as part of apply.h.

FN Element FIELD(read)(Integer n, u32 montgomery) {
    if (!FIELD(int_in_range)(n)) n = FIELD(to_int)(FIELD(from_int)(n));
    return montgomery != 0 ? FIELD(from_montgomery)(n) : FIELD(from_int)(n);
}

FN Integer FIELD(written)(Element a, u32 montgomery) {
    return montgomery != 0 ? FIELD(to_montgomery)(a) : FIELD(to_int)(a);
}

/// A lane takes every `lanes`-th item from its own on. `scratch` has two elements for each item.
FN void FIELD(apply_batch_invert)(u32 first, GLOBAL Integer* results, GLOBAL const Integer* operands, u32 count,
                                  GLOBAL Element* scratch, u32 montgomery) {
    const u32 lanes = (count - 1) / batch_inversion_run + 1;
    if (first >= lanes) return;
    for (u32 i = first; i < count; i += lanes) scratch[i] = FIELD(read)(operands[i], montgomery);
    FIELD(invert_all)(scratch + first, scratch + count + first, (count - first - 1) / lanes + 1, lanes);
    for (u32 i = first; i < count; i += lanes) results[i] = FIELD(written)(scratch[i], montgomery);
}

FN void FIELD(apply)(u32 i, GLOBAL Integer* results, GLOBAL const Integer* operands, u32 count, GLOBAL Element* scratch,
                     u32 primitive, u32 montgomery) {
    if (i >= count) return;
    if (primitive == primitive_batch_invert) {
        FIELD(apply_batch_invert)(i, results, operands, count, scratch, montgomery);
        return;
    }
    const bool binary = primitive <= primitive_multiply;
    const Element a = FIELD(read)(operands[binary ? 2 * i : i], montgomery);
    const Element b = binary ? FIELD(read)(operands[2 * i + 1], montgomery) : a;
    results[i] = FIELD(written)(primitive == primitive_subtract   ? FIELD(sub)(a, b)
                                : primitive == primitive_multiply ? FIELD(mul)(a, b)
                                : primitive == primitive_square   ? FIELD(sqr)(a)
                                : primitive == primitive_invert   ? FIELD(invert)(a)
                                                                  : FIELD(add)(a, b),
                                montgomery);
}

#undef Element
#undef Integer
#undef FIELD
