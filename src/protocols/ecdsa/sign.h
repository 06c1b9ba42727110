// Signing. A lane does one item; `generator` is the table of ec/secret_multiply.h.
#pragma once

#include "protocols/ecdsa/nonce.h"
#include "protocols/ecdsa/records.h"
#include "protocols/ecdsa/signature.h"
#include "protocols/secp256k1/claim.h"
#include "protocols/secp256k1/secret_keys.h"

OUTLINE void make_ecdsa(GLOBAL SignatureRecord* out, GLOBAL EcdsaRequest* item, bool claims, GLOBAL Claim* claim,
                        GLOBAL const Affine* generator) {
    Fr d, k;
    const bool well_formed = secret_load(&d, item->secret);
    if (claims) {
        for (u32 i = 0; i < 32; i++) claim->bytes[i] = item->message[i];
        claim->key = public_point(scalar_load(item->secret), generator);  // a fault in d must not reach it
    }
    fr_store(item->message, scalar_load(item->message));
    const bool has_nonce = secret_from_int(&k, rfc6979_nonce((GLOBAL const u8*)item, item->has_aux != 0 ? 96 : 64));
    const bool nonzero = ecdsa_store(out->signature, d, k, public_point(k, generator), item->message);
    out->verdict = secret_verdict(well_formed, both(has_nonce, nonzero));
}

/// Reduces each message in place. Unless `verifies` is 0, it writes the claims.
OCCUPANCY(128, 4)
KERNEL void sign_ecdsa(Lane lane, GLOBAL SignatureRecord* results, GLOBAL EcdsaRequest* items, u32 count, u32 verifies,
                       GLOBAL Claim* claims, GLOBAL const Affine* generator) {
    const u32 i = lane_number(lane);
    if (i < count) make_ecdsa(results + i, items + i, verifies != 0, claims + i, generator);
    wipe_stack();
}
