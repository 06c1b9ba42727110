// ChaCha20's block function (RFC 8439), for kernels and for the host. Words are little-endian. Constant time.
#pragma once

typedef struct ALIGNED(16) {
    u32 key[8];
    u32 counter;
    u32 nonce[3];
} ChachaInput;

typedef struct ALIGNED(16) {
    u32 word[16];
} ChachaBlock;

/// x[a] += x[b]; x[d] = (x[d] xor x[a]) rotated left.
FN void chacha_step(PRIVATE u32* x, u32 a, u32 b, u32 d, u32 bits) {
    x[a] += x[b];
    const u32 mixed = x[d] ^ x[a];
    x[d] = mixed << bits | mixed >> (32 - bits);
}

/// The block that comes `ahead` after the input's counter.
FN ChachaBlock chacha20_block(ChachaInput input, u32 ahead) {
    ChachaBlock start = {{0x61707865, 0x3320646e, 0x79622d32, 0x6b206574}};  // "expand 32-byte k"
    UNROLL
    for (u32 i = 0; i < 8; i++) start.word[4 + i] = input.key[i];
    start.word[12] = input.counter + ahead;
    UNROLL
    for (u32 i = 0; i < 3; i++) start.word[13 + i] = input.nonce[i];

    ChachaBlock block = start;
    NO_UNROLL
    for (u32 rounds = 0; rounds < 20; rounds += 2) {
        UNROLL
        for (u32 quarter = 0; quarter < 8; quarter++) {
            const u32 a = quarter % 4, slant = quarter / 4;  // four columns, then four diagonals
            const u32 b = 4 + (a + slant) % 4, c = 8 + (a + 2 * slant) % 4, d = 12 + (a + 3 * slant) % 4;
            chacha_step(block.word, a, b, d, 16);
            chacha_step(block.word, c, d, b, 12);
            chacha_step(block.word, a, b, d, 8);
            chacha_step(block.word, c, d, b, 7);
        }
    }
    UNROLL
    for (u32 i = 0; i < 16; i++) block.word[i] += start.word[i];
    return block;
}
