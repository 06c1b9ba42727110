// Signed sample data for benchmarks. Keys and nonces are hashes of a public seed, so nothing here is secret.
#pragma once

#include "ec/fixed_base.h"
#include "protocols/ecdsa/signature.h"
#include "protocols/samples/records.h"
#include "protocols/schnorr/signature.h"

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

    out->verdict = verdict_valid;
    sha256_store(out->message, sample_hash(request, 0));
    const Fr d = scalar_from_digest(sample_hash(request, 1)), k = scalar_from_digest(sample_hash(request, 2));
    const Affine key = point_to_affine(point_add_fixed_base_var(point_infinity(), d, generator, width));
    const Affine nonce = point_to_affine(point_add_fixed_base_var(point_infinity(), k, generator, width));
    compressed_store(out->key, key);
    Fr unused;
    if (request->is_schnorr != 0)
        schnorr_store(out->signature, fr_neg_if(fe_is_odd(key.y), d), out->key + 1, k, nonce, out->message, 32);
    else
        ecdsa_store(out->signature, &unused, d, k, nonce, out->message);
}
