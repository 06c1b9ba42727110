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
