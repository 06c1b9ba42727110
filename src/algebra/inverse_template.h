// Inversion, as part of field_template.h.

/// 1/a, and 0 for 0, in a fixed number of divsteps. Costs about as much as 60 products.
OUTLINE Element FIELD(invert)(Element a) {
    enum { count = FIELD(bits) / digit_bits + 1 };
    const Integer modulus = FIELD(modulus)();
    Integer n = FIELD(to_int)(a);
    // Throughout, f ≡ d·a and g ≡ e·a modulo p.
    i32 p[count], f[count], g[count], d[count], e[count];
    UNROLL
    for (u32 i = 0; i < count; i++) {
        f[i] = p[i] = (i32)words_bits(modulus.word, FIELD(words), i * digit_bits, digit_bits);
        g[i] = (i32)words_bits(n.word, FIELD(words), i * digit_bits, digit_bits);
        d[i] = 0;
        e[i] = i == 0;
    }
    u32 state = ~0U;  // δ = 1/2
    NO_UNROLL
    for (u32 steps = 0; steps < FIELD(divsteps); steps += digit_bits) {
        const Transition t = divsteps(&state, (u32)f[0], (u32)g[0]);
        transition_apply(t, f, g, 0, 0, p, count);
        transition_apply(t, d, e, transition_multiple(t.ff, t.fg, d, e, count, FIELD(modulus_inverse_30)),
                         transition_multiple(t.gf, t.gg, d, e, count, FIELD(modulus_inverse_30)), p, count);
    }
    // Now f = ±1, and d is in (−2p, p).
    digits_add_if_negative(d, p, count);
    digits_add_if_negative(d, p, count);
    UNROLL
    for (u32 i = 0; i < FIELD(words); i++) n.word[i] = digits_word(d, count, i);
    return FIELD(neg_if)(f[count - 1] < 0, FIELD(from_int)(n));
}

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
