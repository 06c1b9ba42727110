// The equation of signing, for a key d, a nonce k and its point. Nothing branches on them.
#pragma once

#include "ec/secret_select.h"
#include "protocols/secp256k1/encoding.h"

/// Writes r, a low s and the recovery id: 65 bytes. False if r or s is zero. The one inversion gives 1/s too.
OUTLINE bool ecdsa_store(GLOBAL u8* signature, PRIVATE Fr* s_inverse, Fr d, Fr k, Affine nonce,
                         GLOBAL const u8* message) {
    fe_store(signature, nonce.x);
    const bool wraps = !fr_int_in_range(fr_int_load(signature));
    const Fr r = scalar_load(signature), e = fr_add(scalar_load(message), fr_mul(r, d));
    const Fr inverse = fr_invert(fr_mul(k, e)), s = fr_mul(fr_mul(inverse, e), e);
    const bool high = fr_int_is_high(fr_to_int(s));
    fr_store(signature, r);
    fr_store(signature + 32, fr_neg_secretly(high, s));
    *s_inverse = fr_neg_secretly(high, fr_mul(fr_mul(inverse, k), k));
    signature[64] = (u8)(2 * (u32)wraps + ((u32)fe_is_odd(nonce.y) ^ (u32)high));
    return ((u32)fr_is_zero(r) | (u32)fr_is_zero(s)) == 0;
}
