// Splitting a scalar by the endomorphism λ·(x, y) = (β·x, y) of Gallant, Lambert and Vanstone, which halves the
// doublings of a multiplication. It holds only inside the subgroup of order r. codegen/glv.hpp defines the constants.
#pragma once

#include "field/fr.h"

#if CURVE_HAS_GLV
enum { split_parts = 2, split_bits = glv_bits, split_words = glv_words };
#else
enum { split_parts = 1, split_bits = fr_bits, split_words = fr_words };
#endif

/// Σ ±magnitude[i]·λⁱ, each magnitude below 2^split_bits. A curve without the endomorphism has one part.
typedef struct {
    u32 magnitude[split_parts][split_words];
    u32 negative[split_parts];  ///< masks
} SplitScalar;

/// Splits k < r, without a branch.
FN SplitScalar split_scalar(FrInt k) {
    SplitScalar split = {{{0}}, {0}};
    UNROLL
    for (u32 i = 0; i < split_words; i++) split.magnitude[0][i] = words_at(k.word, fr_words, i);
#if CURVE_HAS_GLV
    // The parts are short, so arithmetic modulo 2^(32·glv_words) gives them exactly, in two's complement.
    const GlvLattice lattice = curve_glv_lattice();
    UNROLL
    for (u32 i = 0; i < 2; i++) {
        u32 product[glv_shift_words + glv_words] = {0};
        product[glv_shift_words - 1] = 1U << 31;  // to round to the nearest
        words_mul_add(product, glv_shift_words + glv_words, k.word, fr_words, lattice.reciprocal[i],
                      glv_reciprocal_words);
        UNROLL
        for (u32 part = 0; part < 2; part++)
            words_mul_add(split.magnitude[part], glv_words, product + glv_shift_words, glv_words,
                          lattice.minus_basis[i][part], glv_words);
    }
    UNROLL
    for (u32 part = 0; part < 2; part++) {
        const u32 negative = split.negative[part] = 0U - (split.magnitude[part][glv_words - 1] >> 31);
        u32 carry = negative & 1;
        UNROLL
        for (u32 i = 0; i < glv_words; i++)
            split.magnitude[part][i] = add_carry_32(split.magnitude[part][i] ^ negative, 0, &carry);
    }
#endif
    return split;
}
