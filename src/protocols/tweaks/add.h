// Adding a tweak to a key. Public keys and the form of a tweak are public; secret keys, tweaks and Merkle roots are
// secret. A lane does one item; `generator` is the table of ec/secret_multiply.h.
#pragma once

#include "protocols/secp256k1/secret_keys.h"
#include "protocols/taproot/tweak.h"
#include "protocols/tweaks/records.h"

/// `x` has the 32 bytes of the key, if the tweak is BIP-341's. False unless the tweak is below n.
OUTLINE bool tweak_load(PRIVATE Fr* tweak, GLOBAL const TweakRequest* item, GLOBAL const u8* x) {
    const FrInt n =
        item->form == tweak_given ? fr_int_load(item->tweak) : tap_tweak(x, item->tweak, item->form == tweak_with_root);
    *tweak = fr_from_int(n);
    return fr_int_in_range(n);
}

OUTLINE void tweak_public_key(GLOBAL PointRecord* out, GLOBAL const TweakRequest* item,
                              GLOBAL const Affine* generator) {
    Affine key;
    out->verdict = verdict_malformed;
    if (!key_load_var(&key, item->key)) return;
    key = affine_neg_if(item->x_only != 0 && fe_is_odd(key.y), key);
    Fr tweak;
    const bool in_range = tweak_load(&tweak, item, item->key + 1);
    const Jacobian sum = point_add_complete_outline(point_multiply_generator(tweak, generator), key);
    point_store(out->point, point_to_affine(sum));
    out->verdict = secret_verdict(in_range, !point_is_infinity(sum));
}

OUTLINE void tweak_secret_key(GLOBAL SecretRecord* out, GLOBAL const TweakRequest* item,
                              GLOBAL const Affine* generator) {
    Fr key, tweak;
    const bool well_formed = secret_load(&key, item->key);
    if (item->x_only != 0) {
        const Affine point = public_point(key, generator);
        fe_store(out->secret, point.x);  // the hash reads global memory
        key = fr_neg_secretly(fe_is_odd(point.y), key);
    }
    const bool in_range = tweak_load(&tweak, item, out->secret);
    key = fr_add(key, tweak);
    fr_store(out->secret, key);
    out->verdict = secret_verdict(both(well_formed, in_range), !fr_is_zero(key));
}

OCCUPANCY(128, 4)
KERNEL void add_to_public_keys(Lane lane, GLOBAL PointRecord* results, GLOBAL const TweakRequest* items, u32 count,
                               GLOBAL const Affine* generator) {
    const u32 i = lane_number(lane);
    if (i < count) tweak_public_key(results + i, items + i, generator);
    wipe_stack();
}

OCCUPANCY(128, 4)
KERNEL void add_to_secret_keys(Lane lane, GLOBAL SecretRecord* results, GLOBAL const TweakRequest* items, u32 count,
                               GLOBAL const Affine* generator) {
    const u32 i = lane_number(lane);
    if (i < count) tweak_secret_key(results + i, items + i, generator);
    wipe_stack();
}
