// The kernels that take a secret key for each item. A lane does one item; `generator` is the table of
// algebra/fixed_base.h for digits of `secret_table_width` bits.
#pragma once

#include "algebra/fixed_base_table.h"
#include "secp256k1/keys/bip32.h"
#include "secp256k1/keys/nonces.h"

STATIC_ASSERT(secret_table_fits, (int)secret_table_width == (int)window_bits);

OUTLINE void make_public_key(GLOBAL PointRecord* out, GLOBAL const KeyRecord* item, GLOBAL const Affine* generator) {
    Fr secret;
    const bool in_range = secret_load(&secret, item->secret);
    point_store(out->point, public_point(secret, generator));
    out->verdict = secret_verdict(item->reduces != 0 ? !fr_is_zero(secret) : in_range, true);
}

OUTLINE void make_ecdsa(GLOBAL SignatureRecord* out, GLOBAL EcdsaRequest* item, GLOBAL const Affine* generator) {
    Fr d, k;
    const bool well_formed = secret_load(&d, item->secret);
    fr_store(item->message, scalar_load(item->message));
    const bool has_nonce = secret_from_int(&k, rfc6979_nonce((GLOBAL const u8*)item, item->has_aux != 0 ? 96 : 64));
    const bool nonzero = ecdsa_store(out->signature, d, k, public_point(k, generator), item->message);
    out->verdict = secret_verdict(well_formed, both(has_nonce, nonzero));
}

OUTLINE void make_schnorr(GLOBAL SignatureRecord* out, GLOBAL const SchnorrRequest* item, GLOBAL u8* key_x,
                          GLOBAL const Affine* generator) {
    GLOBAL const u8* message = (GLOBAL const u8*)(item + 1);
    Fr d;
    const bool well_formed = secret_load(&d, item->secret);
    const Affine key = public_point(d, generator);
    fe_store(key_x, key.x);
    d = fr_neg_secretly(fe_is_odd(key.y), d);
    const Fr k = bip340_nonce(d, key_x, item->aux, message, item->message_size);
    schnorr_store(out->signature, d, key_x, k, public_point(k, generator), message, item->message_size);
    out->verdict = secret_verdict(well_formed, !fr_is_zero(k));
}

OUTLINE void make_ecdh(GLOBAL EcdhRecord* out, GLOBAL const EcdhRequest* item, GLOBAL Multiple* table) {
    Affine point;
    out->verdict = verdict_malformed;
    if (!key_load_var(&point, item->point)) return;
    Fr secret;
    const bool well_formed = secret_load(&secret, item->secret);
    point_store(out->point, point_to_affine(point_multiply_secret(fr_to_int(secret), point, table)));
    sha256_store(out->hash, sha256_rest(sha256_initial(), 0, out->point, 33));
    out->verdict = secret_verdict(well_formed, true);
}

OCCUPANCY(128, 4)
KERNEL void make_public_keys(Lane lane, GLOBAL PointRecord* results, GLOBAL const KeyRecord* items, u32 count,
                             GLOBAL const Affine* generator) {
    const u32 i = lane_number(lane);
    if (i < count) make_public_key(results + i, items + i, generator);
    wipe_stack();
}

/// Reduces each message in place.
OCCUPANCY(128, 4)
KERNEL void sign_ecdsa(Lane lane, GLOBAL SignatureRecord* results, GLOBAL EcdsaRequest* items, u32 count,
                       GLOBAL const Affine* generator) {
    const u32 i = lane_number(lane);
    if (i < count) make_ecdsa(results + i, items + i, generator);
    wipe_stack();
}

/// `scratch` has 32 bytes for each item.
OCCUPANCY(128, 4)
KERNEL void sign_schnorr(Lane lane, GLOBAL SignatureRecord* results, GLOBAL const u8* items, u32 count, u32 item_bytes,
                         GLOBAL u8* scratch, GLOBAL const Affine* generator) {
    const u64 i = lane_number(lane);
    if (i < count)
        make_schnorr(results + i, (GLOBAL const SchnorrRequest*)(items + i * item_bytes), scratch + 32 * i, generator);
    wipe_stack();
}

OCCUPANCY(128, 4)
KERNEL void exchange_keys(Lane lane, GLOBAL EcdhRecord* results, GLOBAL const EcdhRequest* items, u32 count,
                          GLOBAL Multiple* scratch) {
    const u64 i = lane_number(lane);
    if (i < count) make_ecdh(results + i, items + i, scratch + i * window_multiples);
    wipe_stack();
}

OCCUPANCY(128, 4)
KERNEL void derive_keys(Lane lane, GLOBAL ExtendedKey* children, GLOBAL const ExtendedKey* parents, u32 count,
                        u32 are_public, GLOBAL DerivationScratch* scratch, GLOBAL const Affine* generator) {
    const u32 i = lane_number(lane);
    if (i >= count) return;
    if (are_public != 0)
        derive_public(children + i, parents + i, scratch + i, generator);
    else
        derive_private(children + i, parents + i, scratch + i, generator);
    wipe_stack();
}
