// The plain integers of a prime field, for users' kernels.

/// a + b, wrapping at 2^(32·fe_words).
FN FeInt fe_int_add(FeInt a, FeInt b) {
    u32 carry = 0;
    UNROLL
    for (u32 i = 0; i < fe_words; i++) a.word[i] = add_carry_32(a.word[i], b.word[i], &carry);
    return a;
}

/// a − b, wrapping likewise.
FN FeInt fe_int_sub(FeInt a, FeInt b) {
    u32 borrow = 0;
    UNROLL
    for (u32 i = 0; i < fe_words; i++) a.word[i] = sub_borrow_32(a.word[i], b.word[i], &borrow);
    return a;
}

/// `width` bits, at most 31, from bit `position` up.
FN u32 fe_int_bits(FeInt n, u32 position, u32 width) { return words_bits(n.word, fe_words, position, width); }

/// `width` bits, at most 31, below the `skip` highest of all 32·fe_words. They must not reach below bit 0.
FN u32 fe_int_top_bits(FeInt n, u32 skip, u32 width) { return fe_int_bits(n, 32 * fe_words - skip - width, width); }

/// −1/p modulo one limb, for a Montgomery reduction of the user's own. Each step of Newton's doubles the right bits.
FN Limb fe_minus_inverse(void) {
    const Limb low = fe_from_bits(fe_modulus()).limb[0];
    Limb inverse = 1;
    UNROLL
    for (u32 i = 0; i < 6; i++) inverse *= 2 - low * inverse;
    return 0 - inverse;
}
