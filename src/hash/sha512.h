// SHA-512 (FIPS 180-4). Its time depends on the length of the input alone.
#pragma once

#include "hash/message.h"

typedef struct {
    u64 word[8];  ///< of the digest, in the order in which they are written, each big-endian
} Sha512State;

typedef struct {
    u64 word[16];
} Sha512Block;

FN u64 rotate_right_64(u64 x, u32 bits) { return x >> bits | x << (64 - bits); }

/// The exclusive or of three rotations, the last of which is a shift in the message schedule.
FN u64 sha512_mix(u64 x, u32 first, u32 second, u32 third, bool shifts) {
    return rotate_right_64(x, first) ^ rotate_right_64(x, second) ^ (shifts ? x >> third : rotate_right_64(x, third));
}

OUTLINE Sha512State sha512_compress(Sha512State state, Sha512Block w) {
    // The first 64 bits of the fractions of the cube roots of the first 80 primes.
    const u64 k[80] = {
        0x428a2f98d728ae22ul, 0x7137449123ef65cdul, 0xb5c0fbcfec4d3b2ful, 0xe9b5dba58189dbbcul, 0x3956c25bf348b538ul,
        0x59f111f1b605d019ul, 0x923f82a4af194f9bul, 0xab1c5ed5da6d8118ul, 0xd807aa98a3030242ul, 0x12835b0145706fbeul,
        0x243185be4ee4b28cul, 0x550c7dc3d5ffb4e2ul, 0x72be5d74f27b896ful, 0x80deb1fe3b1696b1ul, 0x9bdc06a725c71235ul,
        0xc19bf174cf692694ul, 0xe49b69c19ef14ad2ul, 0xefbe4786384f25e3ul, 0x0fc19dc68b8cd5b5ul, 0x240ca1cc77ac9c65ul,
        0x2de92c6f592b0275ul, 0x4a7484aa6ea6e483ul, 0x5cb0a9dcbd41fbd4ul, 0x76f988da831153b5ul, 0x983e5152ee66dfabul,
        0xa831c66d2db43210ul, 0xb00327c898fb213ful, 0xbf597fc7beef0ee4ul, 0xc6e00bf33da88fc2ul, 0xd5a79147930aa725ul,
        0x06ca6351e003826ful, 0x142929670a0e6e70ul, 0x27b70a8546d22ffcul, 0x2e1b21385c26c926ul, 0x4d2c6dfc5ac42aedul,
        0x53380d139d95b3dful, 0x650a73548baf63deul, 0x766a0abb3c77b2a8ul, 0x81c2c92e47edaee6ul, 0x92722c851482353bul,
        0xa2bfe8a14cf10364ul, 0xa81a664bbc423001ul, 0xc24b8b70d0f89791ul, 0xc76c51a30654be30ul, 0xd192e819d6ef5218ul,
        0xd69906245565a910ul, 0xf40e35855771202aul, 0x106aa07032bbd1b8ul, 0x19a4c116b8d2d0c8ul, 0x1e376c085141ab53ul,
        0x2748774cdf8eeb99ul, 0x34b0bcb5e19b48a8ul, 0x391c0cb3c5c95a63ul, 0x4ed8aa4ae3418acbul, 0x5b9cca4f7763e373ul,
        0x682e6ff3d6b2b8a3ul, 0x748f82ee5defb2fcul, 0x78a5636f43172f60ul, 0x84c87814a1f0ab72ul, 0x8cc702081a6439ecul,
        0x90befffa23631e28ul, 0xa4506cebde82bde9ul, 0xbef9a3f7b2c67915ul, 0xc67178f2e372532bul, 0xca273eceea26619cul,
        0xd186b8c721c0c207ul, 0xeada7dd6cde0eb1eul, 0xf57d4f7fee6ed178ul, 0x06f067aa72176fbaul, 0x0a637dc5a2c898a6ul,
        0x113f9804bef90daeul, 0x1b710b35131c471bul, 0x28db77f523047d84ul, 0x32caab7b40c72493ul, 0x3c9ebe0a15c9bebcul,
        0x431d67c49c100d4cul, 0x4cc5d4becb3e42b6ul, 0x597f299cfc657e2aul, 0x5fcb6fab3ad6faecul, 0x6c44198c4a475817ul};
    Sha512State v = state;
    UNROLL
    for (u32 pass = 0; pass < 5; pass++) {
        UNROLL
        for (u32 i = 0; i < 16; i++) {
            if (pass != 0)
                w.word[i] += sha512_mix(w.word[(i + 1) % 16], 1, 8, 7, true) + w.word[(i + 9) % 16] +
                             sha512_mix(w.word[(i + 14) % 16], 19, 61, 6, true);
            const u64 a = v.word[0], b = v.word[1], c = v.word[2], e = v.word[4], f = v.word[5], g = v.word[6];
            const u64 t1 =
                v.word[7] + sha512_mix(e, 14, 18, 41, false) + (g ^ (e & (f ^ g))) + k[16 * pass + i] + w.word[i];
            const u64 t2 = sha512_mix(a, 28, 34, 39, false) + ((a & b) | (c & (a | b)));
            const Sha512State next = {{t1 + t2, a, b, c, v.word[3] + t1, e, f, g}};
            v = next;
        }
    }
    UNROLL
    for (u32 i = 0; i < 8; i++) state.word[i] += v.word[i];
    return state;
}

FN Sha512State sha512_initial(void) {
    // The same of the square roots of the first 8 primes.
    const Sha512State initial = {{0x6a09e667f3bcc908ul, 0xbb67ae8584caa73bul, 0x3c6ef372fe94f82bul,
                                  0xa54ff53a5f1d36f1ul, 0x510e527fade682d1ul, 0x9b05688c2b3e6c1ful,
                                  0x1f83d9abfb41bd6bul, 0x5be0cd19137e2179ul}};
    return initial;
}

/// Block `index` of the bytes, which `marker` and then zeros follow.
OUTLINE Sha512Block sha512_block(GLOBAL const u8* bytes, u64 size, u64 index, u32 marker) {
    Sha512Block block;
    NO_UNROLL
    for (u32 i = 0; i < 16; i++) {
        const u64 at = 128 * index + 8 * i;
        block.word[i] = (u64)message_word(bytes, size, at, marker) << 32 | message_word(bytes, size, at + 4, marker);
    }
    return block;
}

/// The digest of a message whose first `blocks` blocks gave `state`, and whose rest is these bytes.
OUTLINE Sha512State sha512_rest(Sha512State state, u64 blocks, GLOBAL const u8* bytes, u64 size) {
    const u64 last = (size + 16) / 128;
    for (u64 index = 0; index <= last; index++) {
        Sha512Block block = sha512_block(bytes, size, index, end_marker);
        if (index == last) block.word[15] = 8 * (128 * blocks + size);
        state = sha512_compress(state, block);
        AFTER_HASHING(128 * (index + 1));
    }
    return state;
}

/// Writes the 64 bytes of a digest.
FN void sha512_store(GLOBAL u8* bytes, Sha512State digest) {
    UNROLL
    for (u32 i = 0; i < 64; i++) bytes[i] = (u8)(digest.word[i / 8] >> (56 - 8 * (i % 8)));
}
