// Poly1305's arithmetic (RFC 8439), for kernels and for the host. No branch or address depends on a value.
#pragma once

#include "field/words.h"

enum { poly1305_limb_bits = 26, poly1305_limb_mask = (1 << poly1305_limb_bits) - 1 };

/// A number modulo 2^130 − 5, not fully reduced. Limbs are below 2^27.
typedef struct {
    u32 limb[5];
} Poly1305;

/// Limbs must be below 2^60.
FN Poly1305 poly1305_carry(PRIVATE u64* wide) {
    Poly1305 a;
    UNROLL
    for (u32 i = 0; i < 4; i++) wide[i + 1] += wide[i] >> poly1305_limb_bits;
    UNROLL
    for (u32 i = 0; i < 5; i++) a.limb[i] = (u32)wide[i] & poly1305_limb_mask;
    const u64 low = a.limb[0] + 5 * (wide[4] >> poly1305_limb_bits);
    a.limb[0] = (u32)low & poly1305_limb_mask;
    a.limb[1] += (u32)(low >> poly1305_limb_bits);
    return a;
}

FN Poly1305 poly1305_add(Poly1305 a, Poly1305 b) {
    u64 wide[5];
    UNROLL
    for (u32 i = 0; i < 5; i++) wide[i] = a.limb[i] + b.limb[i];
    return poly1305_carry(wide);
}

/// The limbs of `a` may reach 2^28.
FN Poly1305 poly1305_mul(Poly1305 a, Poly1305 b) {
    u64 wide[5] = {0};
    UNROLL
    for (u32 i = 0; i < 5; i++) {
        UNROLL
        for (u32 j = 0; j < 5; j++) wide[(i + j) % 5] += (u64)a.limb[i] * (i + j < 5 ? b.limb[j] : 5 * b.limb[j]);
    }
    return poly1305_carry(wide);
}

/// From 5 little-endian words.
FN Poly1305 poly1305_load(PRIVATE const u32* words) {
    Poly1305 a;
    UNROLL
    for (u32 i = 0; i < 5; i++) a.limb[i] = words_bits(words, 5, i * poly1305_limb_bits, poly1305_limb_bits);
    return a;
}

/// r, from the first 4 words of the one-time key.
FN Poly1305 poly1305_clamp(PRIVATE const u32* key) {
    const u32 words[5] = {key[0] & 0x0fffffff, key[1] & 0x0ffffffc, key[2] & 0x0ffffffc, key[3] & 0x0ffffffc, 0};
    return poly1305_load(words);
}

/// (sum + chunk + 2^(8·size))·r, for a chunk of 4 words that is zero after its `size` bytes.
FN Poly1305 poly1305_absorb(Poly1305 sum, Poly1305 r, PRIVATE const u32* chunk, u32 size) {
    u32 words[5];
    UNROLL
    for (u32 i = 0; i < 5; i++) words[i] = words_at(chunk, 4, i) | (u32)(size / 4 == i) << 8 * (size % 4);
    const Poly1305 number = poly1305_load(words);
    UNROLL
    for (u32 i = 0; i < 5; i++) sum.limb[i] += number.limb[i];
    return poly1305_mul(sum, r);
}

/// sum·r^chunks: what `sum` contributes once that many more chunks are absorbed. The count is public.
FN Poly1305 poly1305_skip(Poly1305 sum, Poly1305 r, u64 chunks) {
    for (; chunks != 0; chunks >>= 1) {
        if ((chunks & 1) != 0) sum = poly1305_mul(sum, r);
        r = poly1305_mul(r, r);
    }
    return sum;
}

/// Adds the fully reduced sum, a result of the functions above, to the 4 words of s. That makes them the tag.
FN void poly1305_finish(PRIVATE u32* s, Poly1305 sum) {
    // The sum is below twice the modulus, and reaches it exactly if adding 5 reaches 2^130.
    u32 over = 5;
    UNROLL
    for (u32 i = 0; i < 5; i++) over = (over + sum.limb[i]) >> poly1305_limb_bits;
    u64 pending = 5 * over + (u64)sum.limb[0];
    UNROLL
    for (u32 i = 0; i < 4; i++) {
        pending += s[i] + ((u64)sum.limb[i + 1] << (poly1305_limb_bits * (i + 1) - 32 * i));
        s[i] = (u32)pending;
        pending >>= 32;
    }
}
