// Keccak-256, as Ethereum uses it: the permutation of FIPS 202 with the padding from before SHA-3.
#pragma once

#include "hash/message.h"

/// Lane (x, y) is word[x + 5y]. A digest is the first 32 bytes, little-endian.
typedef struct {
    u64 word[25];
} KeccakState;

FN u64 rotate_left_64(u64 x, u32 bits) { return x << bits | x >> (64 - bits) % 64; }

FN KeccakState keccak_round(KeccakState a, u64 round_constant) {
    u64 parity[5];
    UNROLL
    for (u32 x = 0; x < 5; x++)
        parity[x] = a.word[x] ^ a.word[x + 5] ^ a.word[x + 10] ^ a.word[x + 15] ^ a.word[x + 20];
    UNROLL
    for (u32 i = 0; i < 25; i++) a.word[i] ^= parity[(i + 4) % 5] ^ rotate_left_64(parity[(i + 1) % 5], 1);  // θ

    KeccakState b = a;
    u32 x = 1, y = 0;
    UNROLL
    for (u32 t = 0; t < 24; t++) {  // ρ and π, along the cycle in which π moves the lanes
        const u32 next_y = (2 * x + 3 * y) % 5;
        b.word[y + 5 * next_y] = rotate_left_64(a.word[x + 5 * y], (t + 1) * (t + 2) / 2 % 64);
        x = y;
        y = next_y;
    }
    UNROLL
    for (u32 i = 0; i < 25; i++)
        a.word[i] = b.word[i] ^ (~b.word[i / 5 * 5 + (i + 1) % 5] & b.word[i / 5 * 5 + (i + 2) % 5]);  // χ
    a.word[0] ^= round_constant;                                                                       // ι
    return a;
}

FN KeccakState keccak_permute(KeccakState state) {
    u32 shift_register = 1;  // gives the round constants (FIPS 202, algorithm 5)
    NO_UNROLL
    for (u32 round = 0; round < 24; round++) {
        u64 round_constant = 0;
        UNROLL
        for (u32 j = 0; j < 7; j++) {
            round_constant |= (u64)(shift_register & 1) << ((1U << j) - 1);
            shift_register = shift_register << 1 ^ (shift_register >> 7) * 0x171;
        }
        state = keccak_round(state, round_constant);
    }
    return state;
}

/// Writes the last `kept` of the 32 bytes of the digest.
FN void keccak256(GLOBAL u8* digest, u32 kept, GLOBAL const u8* bytes, u64 size) {
    enum { rate = 136 };
    KeccakState state = {{0}};
    for (u64 done = 0; done <= size; done += rate) {
        const u64 left = size - done;
        UNROLL
        for (u32 word = 0; word < rate / 8; word++) {
            UNROLL
            for (u32 i = 8 * word; i < 8 * word + 8; i++)
                state.word[word] ^= (u64)(i < left ? bytes[done + i] : i == left) << 8 * (i % 8);
        }
        if (left < rate) state.word[rate / 8 - 1] ^= (u64)1 << 63;
        state = keccak_permute(state);
        AFTER_HASHING((done / rate + 1) * 128);
    }
    UNROLL
    for (u32 i = 0; i < 32; i++)
        if (i + kept >= 32) digest[i + kept - 32] = (u8)(state.word[i / 8] >> 8 * (i % 8));
}
