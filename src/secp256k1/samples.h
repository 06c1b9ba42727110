// Signed sample data for benchmarks. Keys and nonces are hashes of a public seed, so nothing here is secret.
#pragma once

#include "algebra/fixed_base.h"
#include "secp256k1/challenge.h"
#include "secp256k1/encoding.h"
#include "secp256k1/records.h"

FN Sha256State sample_hash(GLOBAL const SampleRequest* request, u32 purpose) {
    Sha256 hash = sha256_begin();
    sha256_absorb(&hash, (GLOBAL const u8*)request, sizeof *request);
    sha256_append(&hash, purpose << 24, 1);
    return sha256_finish(hash);
}

/// A lane makes one message, key and signature.
KERNEL void make_samples(Lane lane, GLOBAL SampleRecord* samples, GLOBAL const SampleRequest* requests, u32 count,
                         GLOBAL const Affine* generator, u32 width) {
    if (lane_number(lane) >= count) return;
    GLOBAL const SampleRequest* request = requests + lane_number(lane);
    GLOBAL SampleRecord* out = samples + lane_number(lane);

    sha256_store(out->message, sample_hash(request, 0));
    const Fr d = scalar_from_digest(sample_hash(request, 1)), k = scalar_from_digest(sample_hash(request, 2));
    const Affine key = point_to_affine(point_add_fixed_base_var(point_infinity(), d, generator, width));
    const Affine nonce = point_to_affine(point_add_fixed_base_var(point_infinity(), k, generator, width));
    out->key[0] = fe_is_odd(key.y) ? 3 : 2;
    fe_store(out->key + 1, key.x);
    fe_store(out->signature, nonce.x);

    if (request->is_schnorr != 0) {
        const Fr e = scalar_from_digest(bip340_challenge(out->signature, out->key + 1, out->message, 32));
        fr_store(out->signature + 32,
                 fr_add(fr_neg_if(fe_is_odd(nonce.y), k), fr_mul(e, fr_neg_if(fe_is_odd(key.y), d))));
        return;
    }
    const bool wraps = !fr_int_in_range(fr_int_load(out->signature));
    const Fr r = scalar_load(out->signature), s = fr_mul(fr_invert(k), fr_add(scalar_load(out->message), fr_mul(r, d)));
    const bool high = fr_int_is_high(fr_to_int(s));
    fr_store(out->signature, r);
    fr_store(out->signature + 32, fr_neg_if(high, s));
    out->signature[64] = (u8)((wraps ? 2 : 0) | (fe_is_odd(nonce.y) != high ? 1 : 0));
}
