// Reading a BIP-340 signature.
#pragma once

#include "protocols/schnorr/challenge.h"
#include "protocols/schnorr/records.h"
#include "protocols/secp256k1/encoding.h"

/// That s·G − challenge·key is the point with this r as its x, and an even y.
typedef struct {
    Affine key;
    Fe r;
    Fr s, challenge;
} SchnorrClaim;

/// False if the item is malformed.
FN bool schnorr_load_var(PRIVATE SchnorrClaim* claim, GLOBAL const SchnorrRecord* item) {
    Fe key_x;
    if (item->form == schnorr_malformed || !coordinate_load(&key_x, item->key) ||
        !affine_lift_var(&claim->key, key_x, false) || !coordinate_load(&claim->r, item->signature))
        return false;
    const FrInt s = fr_int_load(item->signature + 32);
    claim->s = fr_from_int(s);
    claim->challenge =
        item->form == schnorr_with_challenge
            ? scalar_load(item->message)
            : scalar_from_digest(bip340_challenge(item->signature, item->key, item->message, item->message_size));
    return fr_int_in_range(s);
}
