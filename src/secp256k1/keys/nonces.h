// The nonces of ECDSA and BIP-340, which are hashes of the key and the message.
#pragma once

#include "hash/hmac.h"
#include "secp256k1/encoding.h"

/// RFC 6979's K, as the states after HMAC's two first blocks, and V.
typedef struct {
    Sha256State inner, outer, value;
} Rfc6979;

FN void rfc6979_set_key(PRIVATE Rfc6979* state, Sha256State key) {
    state->inner = sha256_keyed(sha256_digest_block(key), hmac_inner_pad);
    state->outer = sha256_keyed(sha256_digest_block(key), hmac_outer_pad);
}

/// V = HMAC_K(V).
OUTLINE void rfc6979_advance(PRIVATE Rfc6979* state) {
    state->value = sha256_rest_digest(state->outer, 1, sha256_rest_digest(state->inner, 1, state->value));
}

/// The first candidate of section 3.2, for a seed of the key, the message modulo n, and any further data. The RFC
/// would go on to another if it is 0 or not below n, which has a probability of 2^−127.
OUTLINE FrInt rfc6979_nonce(GLOBAL const u8* seed, u32 size) {
    const Sha256State zeros = {{0}};
    Rfc6979 state;
    rfc6979_set_key(&state, zeros);
    UNROLL
    for (u32 i = 0; i < 8; i++) state.value.word[i] = 0x01010101;
    NO_UNROLL
    for (u32 separator = 0; separator < 2; separator++) {
        Sha256 hash = sha256_resume_with(state.inner, state.value);
        sha256_append(&hash, separator << 24, 1);
        sha256_absorb(&hash, seed, size);
        rfc6979_set_key(&state, sha256_rest_digest(state.outer, 1, sha256_finish(hash)));
        rfc6979_advance(&state);
    }
    rfc6979_advance(&state);
    return digest_as_integer(state.value);
}

/// `key_x` is the x of d·G, whose y is even. `aux` has 32 bytes.
OUTLINE Fr bip340_nonce(Fr d, GLOBAL const u8* key_x, GLOBAL const u8* aux, GLOBAL const u8* message, u32 size) {
    // The states after the block SHA256(tag) ‖ SHA256(tag), for the tags "BIP0340/aux" and "BIP0340/nonce".
    const Sha256State aux_tagged = {
        {0x24dd3219, 0x4eba7e70, 0xca0fabb9, 0x0fa3166d, 0x3afbe4b1, 0x4c44df97, 0x4aac2739, 0x249e850a}};
    const Sha256State nonce_tagged = {
        {0x46615b35, 0xf4bfbff7, 0x9f8dc671, 0x83627ab3, 0x60217180, 0x57358661, 0x21a29e54, 0x68b07b4c}};
    Sha256State masked = sha256_rest(aux_tagged, 1, aux, 32);
    const FrInt key = fr_to_int(d);
    UNROLL
    for (u32 i = 0; i < 8; i++) masked.word[i] ^= key.word[7 - i];
    Sha256 hash = sha256_resume_with(nonce_tagged, masked);
    sha256_absorb(&hash, key_x, 32);
    sha256_absorb(&hash, message, size);
    return scalar_from_digest(sha256_finish(hash));
}
