// The nonce of ECDSA, which is a hash of the key and the message.
#pragma once

#include "hash/hmac.h"
#include "protocols/secp256k1/encoding.h"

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
