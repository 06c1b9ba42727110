// RIPEMD-160 (Dobbertin, Bosselaers and Preneel, 1996). Its time depends on the length of the input alone.
#pragma once

#include "hash/message.h"
#include "hash/sha256.h"

typedef struct {
    u32 word[5];  ///< of the digest, in the order in which they are written, each little-endian
} RipemdState;

typedef struct {
    u32 word[16];
} RipemdBlock;

FN u32 swap_bytes_32(u32 x) { return x << 24 | (x & 0xff00) << 8 | (x >> 8 & 0xff00) | x >> 24; }

/// Entry `index` of a table of 16 that is written as hex digits.
FN u32 hex_digit_at(u64 table, u32 index) { return (u32)(table >> (60 - 4 * index)) & 15; }

FN u32 ripemd_function(u32 which, u32 x, u32 y, u32 z) {
    return which == 0   ? x ^ y ^ z
           : which == 1 ? (x & y) | (~x & z)
           : which == 2 ? (x | ~y) ^ z
           : which == 3 ? (x & z) | (y & ~z)
                        : x ^ (y | ~z);
}

/// One of the two lines of five rounds.
FN RipemdState ripemd_line(RipemdState v, RipemdBlock block, bool right) {
    // Each round takes the words in the last one's order permuted by ρ. A shift depends on the round and the word.
    const u64 rho = 0x74d1a6f3c0952eb8ul;
    const u64 shifts[5] = {0xbefc5879bdef6798ul, 0xcdbf6997cfbd7877ul, 0xdfeb7768dedc5569ul, 0xebce8655fcfe9986ul,
                           0xfcdd9586ebcb8655ul};
    // 2^30 times the square roots (left) and the cube roots (right) of 2, 3, 5 and 7.
    const u32 constants[10] = {0,          0x5a827999, 0x6ed9eba1, 0x8f1bbcdc, 0xa953fd4e,
                               0x50a28be6, 0x5c4dd124, 0x6d703ef3, 0x7a6d76e9, 0};
    UNROLL
    for (u32 round = 0; round < 5; round++) {
        UNROLL
        for (u32 i = 0; i < 16; i++) {
            u32 index = right ? (9 * i + 5) % 16 : i;
            UNROLL
            for (u32 earlier = 0; earlier < 4; earlier++) index = earlier < round ? hex_digit_at(rho, index) : index;
            const u32 sum = v.word[0] + ripemd_function(right ? 4 - round : round, v.word[1], v.word[2], v.word[3]) +
                            block.word[index] + constants[right ? 5 + round : round];
            const RipemdState next = {{v.word[4],
                                       rotate_right_32(sum, 32 - hex_digit_at(shifts[round], index)) + v.word[4],
                                       v.word[1], rotate_right_32(v.word[2], 22), v.word[3]}};
            v = next;
        }
    }
    return v;
}

OUTLINE RipemdState ripemd_compress(RipemdState state, RipemdBlock block) {
    const RipemdState left = ripemd_line(state, block, false), right = ripemd_line(state, block, true);
    RipemdState next;
    UNROLL
    for (u32 i = 0; i < 5; i++)
        next.word[i] = state.word[(i + 1) % 5] + left.word[(i + 2) % 5] + right.word[(i + 3) % 5];
    return next;
}

FN RipemdState ripemd_initial(void) {
    const RipemdState initial = {{0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0xc3d2e1f0}};
    return initial;
}

FN RipemdState ripemd160(GLOBAL const u8* bytes, u64 size) {
    RipemdState state = ripemd_initial();
    const u64 last = (size + 8) / 64;
    for (u64 index = 0; index <= last; index++) {
        RipemdBlock block;
        NO_UNROLL
        for (u32 i = 0; i < 16; i++)
            block.word[i] = swap_bytes_32(message_word(bytes, size, 64 * index + 4 * i, end_marker));
        if (index == last) {
            block.word[14] = (u32)(8 * size);
            block.word[15] = (u32)(8 * size >> 32);
        }
        state = ripemd_compress(state, block);
        AFTER_HASHING(64 * (index + 1));
    }
    return state;
}

/// The second half of Bitcoin's Hash160.
FN RipemdState ripemd160_of_digest(Sha256State digest) {
    RipemdBlock block = {{0}};
    UNROLL
    for (u32 i = 0; i < 8; i++) block.word[i] = swap_bytes_32(digest.word[i]);
    block.word[8] = end_marker;
    block.word[14] = 256;
    return ripemd_compress(ripemd_initial(), block);
}

/// Writes the 20 bytes of a digest.
FN void ripemd_store(GLOBAL u8* bytes, RipemdState digest) {
    UNROLL
    for (u32 i = 0; i < 20; i++) bytes[i] = (u8)(digest.word[i / 4] >> 8 * (i % 4));
}
