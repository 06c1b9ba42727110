// Signing. A lane does one item; `generator` is the table of ec/secret_multiply.h.
#pragma once

#include "protocols/ecdsa/claim.h"
#include "protocols/ecdsa/nonce.h"
#include "protocols/ecdsa/records.h"
#include "protocols/ecdsa/signature.h"
#include "protocols/secp256k1/secret_keys.h"

OUTLINE void make_ecdsa(GLOBAL SignatureRecord* out, GLOBAL EcdsaRequest* item, bool claims, GLOBAL EcdsaClaim* claim,
                        GLOBAL const Affine* generator) {
    Fr d, k;
    const bool well_formed = secret_load(&d, item->secret);
    if (claims) {
        copy_bytes(claim->message, item->message, 32);
        claim->key = public_point(scalar_load(item->secret), generator);  // a fault in d must not reach it
    }
    fr_store(item->message, scalar_load(item->message));
    const bool has_nonce = secret_from_int(&k, rfc6979_nonce((GLOBAL const u8*)item, item->has_aux != 0 ? 96 : 64));
    const Affine nonce = public_point(k, generator);
    Fr s_inverse;
    const bool nonzero = ecdsa_store(out->signature, &s_inverse, d, k, nonce, item->message);
    claim->nonce_y = fe_neg_secretly(fe_is_odd(nonce.y) != ((out->signature[64] & 1) != 0), nonce.y);  // that of low s
    claim->s_inverse = s_inverse;
    out->verdict = secret_verdict(well_formed, both(has_nonce, nonzero));
}

/// Reduces each message in place. If `verifies` is 0, the claims lack their keys and messages.
OCCUPANCY(128, 4)
KERNEL void sign_ecdsa(Lane lane, GLOBAL SignatureRecord* results, GLOBAL EcdsaRequest* items, u32 count, u32 verifies,
                       GLOBAL EcdsaClaim* claims, GLOBAL const Affine* generator) {
    const u32 i = lane_number(lane);
    if (i < count) make_ecdsa(results + i, items + i, verifies != 0, claims + i, generator);
    wipe_stack();
}
