// The equation of signing, for a key d, a nonce k and its point. Nothing branches on them.
#pragma once

#include "ec/secret_select.h"
#include "protocols/schnorr/challenge.h"
#include "protocols/secp256k1/encoding.h"

/// Writes BIP-340's 64 bytes. `key_x` is the x of d·G, whose y is even.
OUTLINE void schnorr_store(GLOBAL u8* signature, Fr d, GLOBAL const u8* key_x, Fr k, Affine nonce,
                           GLOBAL const u8* message, u32 message_size) {
    fe_store(signature, nonce.x);
    const Fr e = scalar_from_digest(bip340_challenge(signature, key_x, message, message_size));
    fr_store(signature + 32, fr_add(fr_neg_secretly(fe_is_odd(nonce.y), k), fr_mul(e, d)));
}
