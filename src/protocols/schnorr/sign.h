// Signing. A lane does one item; `generator` is the table of ec/secret_multiply.h.
#pragma once

#include "hash/hmac.h"
#include "protocols/schnorr/records.h"
#include "protocols/schnorr/signature.h"
#include "protocols/schnorr/signer_key.h"
#include "protocols/secp256k1/secret_keys.h"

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

OUTLINE void make_schnorr(GLOBAL SignatureRecord* out, GLOBAL const SchnorrRequest* item, GLOBAL SignerKey* own,
                          GLOBAL const Affine* generator) {
    GLOBAL const u8* message = (GLOBAL const u8*)(item + 1);
    Fr d;
    const bool well_formed = secret_load(&d, item->secret);
    // The key has its own copy of the secret, so a fault in either makes the signature fail its check.
    const Affine key = own->point = public_point(scalar_load(item->secret), generator);
    fe_store(own->bytes, key.x);
    d = fr_neg_secretly(fe_is_odd(key.y), d);
    const Fr k = bip340_nonce(d, own->bytes, item->aux, message, item->message_size);
    schnorr_store(out->signature, d, own->bytes, k, public_point(k, generator), message, item->message_size);
    out->verdict = secret_verdict(well_formed, !fr_is_zero(k));
}

OCCUPANCY(128, 4)
KERNEL void sign_schnorr(Lane lane, GLOBAL SignatureRecord* results, GLOBAL const u8* items, u32 count, u32 item_bytes,
                         GLOBAL SignerKey* keys, GLOBAL const Affine* generator) {
    const u64 i = lane_number(lane);
    if (i < count)
        make_schnorr(results + i, (GLOBAL const SchnorrRequest*)(items + i * item_bytes), keys + i, generator);
    wipe_stack();
}
