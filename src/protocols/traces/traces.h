// The intermediate values of verifying a signature, for circuits. Nothing is written for an item that is malformed, or
// whose nonce comes out as infinity.
#pragma once

#include "protocols/schnorr/challenge.h"
#include "protocols/secp256k1/verifier.h"
#include "protocols/traces/records.h"

OUTLINE u8 trace_ecdsa_var(PRIVATE Verifier* verifier, GLOBAL u8* trace, GLOBAL const SignedRecord* item) {
    Fr r, s;
    Affine key;
    if (!point_load_var(&key, item->key) || !signature_scalar_load_var(&r, item->signature) ||
        !signature_scalar_load_var(&s, item->signature + 32))
        return verdict_malformed;
    const Fr s_inverse = fr_invert(s), g = fr_mul(scalar_load(item->message), s_inverse), k = fr_mul(r, s_inverse);
    small_sum_add_var(&verifier->sum, k, key);
    const Affine nonce = point_to_affine(total_var(verifier, g));
    if (affine_is_infinity(nonce)) return verdict_invalid;

    copy_bytes(trace, (GLOBAL const u8*)item, 96);
    coordinate_store(trace + 96, key.x);
    coordinate_store(trace + 128, key.y);
    scalar_store(trace + 160, s_inverse);
    scalar_store(trace + 192, g);
    scalar_store(trace + 224, k);
    coordinate_store(trace + 256, nonce.x);
    coordinate_store(trace + 288, nonce.y);
    const Fr reduced = scalar_load(trace + 256);
    scalar_store(trace + 320, reduced);
    return valid_if(fr_equal(reduced, r));
}

OUTLINE u8 trace_schnorr_var(PRIVATE Verifier* verifier, GLOBAL u8* trace, GLOBAL const SignedRecord* item) {
    Fe r;
    Affine key, stated;
    if (!point_load_var(&key, item->key) || !coordinate_load(&r, item->signature) ||
        !affine_lift_var(&stated, r, false) || !scalar_in_range(item->signature + 32))
        return verdict_malformed;
    const Fr e = scalar_from_digest(bip340_challenge(item->signature, item->key + 1, item->message, 32));
    small_sum_add_var(&verifier->sum, fr_neg(e), key);
    const Affine nonce = point_to_affine(total_var(verifier, scalar_load(item->signature + 32)));
    if (affine_is_infinity(nonce)) return verdict_invalid;

    copy_bytes(trace, (GLOBAL const u8*)item, 96);
    coordinate_store(trace + 96, key.x);
    coordinate_store(trace + 128, stated.y);
    coordinate_store(trace + 160, key.y);
    scalar_store(trace + 192, e);
    return valid_if(is_even_point_var(nonce, r));
}

OCCUPANCY(128, 4)
KERNEL void trace_ecdsa(Lane lane, GLOBAL EcdsaTrace* results, GLOBAL const SignedRecord* items, u32 count,
                        GLOBAL Term* scratch, GLOBAL const Affine* generator, u32 width) {
    const u64 i = lane_number(lane);
    if (i >= count) return;
    Verifier verifier = {small_sum_begin(scratch + i), generator, width};
    results[i].verdict = trace_ecdsa_var(&verifier, results[i].trace, items + i);
}

OCCUPANCY(128, 4)
KERNEL void trace_schnorr(Lane lane, GLOBAL SchnorrTrace* results, GLOBAL const SignedRecord* items, u32 count,
                          GLOBAL Term* scratch, GLOBAL const Affine* generator, u32 width) {
    const u64 i = lane_number(lane);
    if (i >= count) return;
    Verifier verifier = {small_sum_begin(scratch + i), generator, width};
    results[i].verdict = trace_schnorr_var(&verifier, results[i].trace, items + i);
}
