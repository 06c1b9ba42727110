// The equations of signing, for a key d, a nonce k and their points. Nothing branches on them.
#pragma once

#include "algebra/secret_select.h"
#include "secp256k1/challenge.h"
#include "secp256k1/encoding.h"

/// The 33 bytes of SEC 1's compressed form.
OUTLINE void compressed_store(GLOBAL u8* bytes, Affine point) {
    bytes[0] = (u8)(2 + (u32)fe_is_odd(point.y));
    fe_store(bytes + 1, point.x);
}

/// Writes r, a low s and the recovery id: 65 bytes. False if r or s is zero.
OUTLINE bool ecdsa_store(GLOBAL u8* signature, Fr d, Fr k, Affine nonce, GLOBAL const u8* message) {
    fe_store(signature, nonce.x);
    const bool wraps = !fr_int_in_range(fr_int_load(signature));
    const Fr r = scalar_load(signature), s = fr_mul(fr_invert(k), fr_add(scalar_load(message), fr_mul(r, d)));
    const bool high = fr_int_is_high(fr_to_int(s));
    fr_store(signature, r);
    fr_store(signature + 32, fr_neg_secretly(high, s));
    signature[64] = (u8)(2 * (u32)wraps + ((u32)fe_is_odd(nonce.y) ^ (u32)high));
    return ((u32)fr_is_zero(r) | (u32)fr_is_zero(s)) == 0;
}

/// Writes BIP-340's 64 bytes. `key_x` is the x of d·G, whose y is even.
OUTLINE void schnorr_store(GLOBAL u8* signature, Fr d, GLOBAL const u8* key_x, Fr k, Affine nonce,
                           GLOBAL const u8* message, u32 message_size) {
    fe_store(signature, nonce.x);
    const Fr e = scalar_from_digest(bip340_challenge(signature, key_x, message, message_size));
    fr_store(signature + 32, fr_add(fr_neg_secretly(fe_is_odd(nonce.y), k), fr_mul(e, d)));
}
