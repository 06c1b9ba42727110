// Batch inversion, as part of field_template.h and quadratic.h.

/// Inverts values[0], values[stride], … (`count` of them) by Montgomery's trick: 3 M each and 1 I.
/// `scratch` is laid out alike. A zero stays zero and spoils no other element.
OUTLINE void FIELD(invert_all)(GLOBAL Element* values, GLOBAL Element* scratch, u32 count, u32 stride) {
    const Element one = FIELD(one)();
    Element product = one;
    for (u32 i = 0; i < count; i++) {
        const Element value = values[(u64)i * stride];
        scratch[(u64)i * stride] = product;
        product = FIELD(mul)(product, FIELD(select)(FIELD(is_zero)(value), one, value));
    }
    Element inverse = FIELD(invert)(product);
    for (u32 i = count; i-- > 0;) {
        const Element value = values[(u64)i * stride];
        const bool zero = FIELD(is_zero)(value);
        values[(u64)i * stride] = FIELD(select)(zero, value, FIELD(mul)(inverse, scratch[(u64)i * stride]));
        inverse = FIELD(mul)(inverse, FIELD(select)(zero, one, value));
    }
}
