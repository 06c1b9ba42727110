// SHA-256 (FIPS 180-4). Its time depends on the length of the input alone.
#pragma once

#include "hash/message.h"

typedef struct {
    u32 word[8];  ///< of the digest, in the order in which they are written, each big-endian
} Sha256State;

typedef struct {
    u32 word[16];
} Sha256Block;

/// A hash in progress.
typedef struct {
    Sha256State state;
    Sha256Block pending;  ///< the bytes after the last whole block, then zeros
    u64 size;
} Sha256;

FN u32 rotate_right_32(u32 x, u32 bits) { return x >> bits | x << (32 - bits); }

OUTLINE Sha256State sha256_compress(Sha256State state, Sha256Block block) {
    // The first 32 bits of the fractions of the cube roots of the first 64 primes.
    const u32 k[64] = {0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
                       0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
                       0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
                       0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
                       0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
                       0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
                       0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
                       0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2};
    Sha256State v = state;
    UNROLL
    for (u32 t = 0; t < 64; t++) {
        if (t >= 16) {
            const u32 x = block.word[(t - 15) % 16], y = block.word[(t - 2) % 16];
            block.word[t % 16] += (rotate_right_32(x, 7) ^ rotate_right_32(x, 18) ^ x >> 3) + block.word[(t - 7) % 16] +
                                  (rotate_right_32(y, 17) ^ rotate_right_32(y, 19) ^ y >> 10);
        }
        const u32 a = v.word[0], b = v.word[1], c = v.word[2], e = v.word[4], f = v.word[5], g = v.word[6];
        const u32 t1 = v.word[7] + (rotate_right_32(e, 6) ^ rotate_right_32(e, 11) ^ rotate_right_32(e, 25)) +
                       ((e & f) ^ (~e & g)) + k[t] + block.word[t % 16];
        const u32 t2 =
            (rotate_right_32(a, 2) ^ rotate_right_32(a, 13) ^ rotate_right_32(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
        const Sha256State next = {{t1 + t2, a, b, c, v.word[3] + t1, e, f, g}};
        v = next;
    }
    UNROLL
    for (u32 i = 0; i < 8; i++) state.word[i] += v.word[i];
    return state;
}

/// Goes on from the state after `blocks` whole blocks.
FN Sha256 sha256_resume(Sha256State state, u64 blocks) {
    const Sha256 hash = {state, {{0}}, 64 * blocks};
    return hash;
}

FN Sha256 sha256_begin(void) {
    // The same of the square roots of the first 8 primes.
    const Sha256State initial = {
        {0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a, 0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19}};
    return sha256_resume(initial, 0);
}

/// Appends the top `count` bytes of `word`, whose others are zero. They must fit in the pending word.
FN void sha256_append(PRIVATE Sha256* hash, u32 word, u32 count) {
    hash->pending.word[hash->size % 64 / 4] |= word >> 8 * (hash->size % 4);
    hash->size += count;
    if (hash->size % 64 == 0) *hash = sha256_resume(sha256_compress(hash->state, hash->pending), hash->size / 64);
}

FN u32 sha256_word(GLOBAL const u8* bytes) {
    return (u32)bytes[0] << 24 | (u32)bytes[1] << 16 | (u32)bytes[2] << 8 | bytes[3];
}

OUTLINE void sha256_absorb(PRIVATE Sha256* hash, GLOBAL const u8* bytes, u64 size) {
    for (u32 count = 0; size != 0; bytes += count, size -= count) {
        count = hash->size % 64 == 0 && size >= 64 ? 64 : hash->size % 4 == 0 && size >= 4 ? 4 : 1;
        if (count < 64) {
            sha256_append(hash, count == 4 ? sha256_word(bytes) : (u32)bytes[0] << 24, count);
            continue;
        }
        Sha256Block block;
        UNROLL
        for (u32 i = 0; i < 16; i++) block.word[i] = sha256_word(bytes + 4 * i);
        hash->state = sha256_compress(hash->state, block);
        hash->size += count;
        AFTER_HASHING(hash->size);
    }
}

FN Sha256State sha256_finish(Sha256 hash) {
    const u64 bits = 8 * hash.size;
    sha256_append(&hash, 1U << 31, 1);
    if (hash.size % 64 > 56) hash = sha256_resume(sha256_compress(hash.state, hash.pending), 0);
    hash.pending.word[14] = (u32)(bits >> 32);
    hash.pending.word[15] = (u32)bits;
    return sha256_compress(hash.state, hash.pending);
}

/// Writes the 32 bytes of a digest.
FN void sha256_store(GLOBAL u8* bytes, Sha256State digest) {
    UNROLL
    for (u32 i = 0; i < 32; i++) bytes[i] = (u8)(digest.word[i / 4] >> (24 - 8 * (i % 4)));
}
