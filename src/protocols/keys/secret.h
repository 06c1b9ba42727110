// Public keys and ECDH. A lane does one item; `generator` is the table of ec/secret_multiply.h.
#pragma once

#include "hash/hmac.h"
#include "protocols/keys/records.h"
#include "protocols/secp256k1/secret_keys.h"

OUTLINE void make_public_key(GLOBAL PointRecord* out, GLOBAL const KeyRecord* item, GLOBAL const Affine* generator) {
    Fr secret;
    const bool in_range = secret_load(&secret, item->secret);
    point_store(out->point, public_point(secret, generator));
    out->verdict = secret_verdict(item->reduces != 0 ? !fr_is_zero(secret) : in_range, true);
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

OCCUPANCY(128, 4)
KERNEL void exchange_keys(Lane lane, GLOBAL EcdhRecord* results, GLOBAL const EcdhRequest* items, u32 count,
                          GLOBAL Multiple* scratch) {
    const u64 i = lane_number(lane);
    if (i < count) make_ecdh(results + i, items + i, scratch + i * window_multiples);
    wipe_stack();
}
