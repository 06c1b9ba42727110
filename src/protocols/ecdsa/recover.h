// Recovering the key that made a signature. All inputs are public.
#pragma once

#include "hash/keccak.h"
#include "protocols/ecdsa/records.h"
#include "protocols/secp256k1/combine.h"

/// Writes the key and address only if the verdict is valid.
FN u8 recover_var(GLOBAL RecoveredRecord* out, GLOBAL const RecoveryRecord* item, Tables tables) {
    Fr r, s;
    if (!signature_scalar_load_var(&r, item->signature) || !signature_scalar_load_var(&s, item->signature + 32))
        return verdict_malformed;
    if (item->reject_high_s != 0 && fr_int_is_high(fr_to_int(s))) return verdict_invalid;
    Fe x;
    Affine nonce;
    const bool has_x =
        item->recovery_id < 2 ? coordinate_load(&x, item->signature) : coordinate_load_plus_n(&x, item->signature);
    if (!has_x || !affine_lift_var(&nonce, x, (item->recovery_id & 1) != 0)) return verdict_invalid;

    const Fr r_inverse = fr_invert(r);
    const Jacobian sum =
        combine_var(fr_neg(fr_mul(scalar_load(item->message), r_inverse)), fr_mul(s, r_inverse), nonce, tables);
    if (point_is_infinity(sum)) return verdict_invalid;
    const Affine key = point_to_affine(sum);
    fe_store(out->key, key.x);
    fe_store(out->key + 32, key.y);
    if (item->wants_address != 0) keccak256(out->address, sizeof out->address, out->key, sizeof out->key);
    return verdict_valid;
}
