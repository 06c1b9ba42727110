// Valid proofs for benchmarks, in the rows that secant/proofs.h describes. Every secret is a hash of a public seed.
#pragma once

#include "protocols/dleq/challenge.h"
#include "protocols/samples/records.h"
#include "protocols/taproot/tweak.h"
#include "protocols/ufsecp_formats/challenge.h"
#include "protocols/ufsecp_formats/records.h"

typedef struct {
    GLOBAL const Affine* generator;
    u32 width;
    GLOBAL const ProofSampleRequest* request;
    u32 drawn;
} Prover;

OUTLINE Fr draw(PRIVATE Prover* prover) {
    Sha256 hash = sha256_begin();
    sha256_absorb(&hash, prover->request->seed_and_index, sizeof prover->request->seed_and_index);
    transcript_byte(&hash, prover->drawn++);
    return transcript_scalar(&hash);
}

OUTLINE Affine times_generator_var(PRIVATE Prover* prover, Fr g) {
    return point_to_affine(point_add_fixed_base_var(point_infinity(), g, prover->generator, prover->width));
}

/// Stores k·G for a new k, which it returns.
OUTLINE Fr draw_point(PRIVATE Prover* prover, GLOBAL u8* bytes, u32 size) {
    const Fr k = draw(prover);
    point_store(bytes, size, times_generator_var(prover, k));
    return k;
}

/// The same for a point with even y, of which it stores x.
OUTLINE Fr draw_x_only(PRIVATE Prover* prover, GLOBAL u8* bytes) {
    const Fr k = draw(prover);
    const Affine point = times_generator_var(prover, k);
    coordinate_store(bytes, point.x);
    return fr_neg_if(fe_is_odd(point.y), k);
}

OUTLINE Fr draw_scalar(PRIVATE Prover* prover, GLOBAL u8* bytes) {
    const Fr k = draw(prover);
    scalar_store(bytes, k);
    return k;
}

FN void prove_taproot(PRIVATE Prover* prover, GLOBAL u8* row) {
    const Fr key = draw_x_only(prover, row);
    draw_scalar(prover, row + 32);
    const Fr tweak = fr_from_int(tap_tweak(row, row + 32, true));
    const Affine tweaked = times_generator_var(prover, fr_add(key, tweak));
    coordinate_store(row + 64, tweaked.x);
    row[96] = fe_is_odd(tweaked.y) ? 1 : 0;
}

FN void prove_dleq(PRIVATE Prover* prover, GLOBAL u8* row, bool is_bip374) {
    const u32 size = is_bip374 ? 33 : 65;
    const Fr secret = draw(prover), nonce = draw(prover);
    Fr bases[2];
    for (u32 i = 0; i < 2; i++) {
        bases[i] = draw_point(prover, row + size * i, size);
        point_store(row + size * (2 + i), size, times_generator_var(prover, fr_mul(secret, bases[i])));
    }
    Sha256 hash = dleq_statement(is_bip374, row, size);
    for (u32 i = 0; i < 2; i++) transcript_point(&hash, times_generator_var(prover, fr_mul(nonce, bases[i])));
    GLOBAL u8* proof = row + 4 * size;
    if (is_bip374) {
        draw_scalar(prover, proof + 64);
        sha256_absorb(&hash, proof + 64, 32);
    }
    const Fr e = transcript_scalar(&hash);
    scalar_store(proof, e);
    scalar_store(proof + 32, fr_add(nonce, fr_mul(e, secret)));
}

FN void prove_knowledge(PRIVATE Prover* prover, GLOBAL u8* row) {
    draw_scalar(prover, row);
    const Fr secret = draw_point(prover, row + 32, 65), nonce = draw_x_only(prover, row + 97);
    const Fr e = knowledge_challenge(row + 97, row + 32, row);
    scalar_store(row + 129, fr_add(nonce, fr_mul(e, secret)));
}

FN void prove_frost(PRIVATE Prover* prover, GLOBAL u8* bytes) {
    GLOBAL FrostPartialRecord* row = (GLOBAL FrostPartialRecord*)bytes;
    const Fr hiding = draw_point(prover, row->hiding, 33), binding = draw_point(prover, row->binding, 33);
    const Fr key = draw_point(prover, row->key, 33), rho = draw_scalar(prover, row->binding_factor);
    const Fr factor = draw_scalar(prover, row->key_factor);
    row->negate_nonce = row->binding_factor[31] & 1;
    row->negate_key = row->key_factor[31] & 1;
    scalar_store(row->share, fr_add(fr_neg_if(row->negate_nonce != 0, fr_add(hiding, fr_mul(rho, binding))),
                                    fr_neg_if(row->negate_key != 0, fr_mul(factor, key))));
}

/// A lane makes one row.
OCCUPANCY(128, 4)
KERNEL void make_proof_samples(Lane lane, GLOBAL ProofSample* samples, GLOBAL const ProofSampleRequest* requests,
                               u32 count, GLOBAL const Affine* generator, u32 width) {
    const u64 i = lane_number(lane);
    if (i >= count) return;
    Prover prover = {generator, width, requests + i, 0};
    const u32 kind = requests[i].kind;
    GLOBAL u8* row = samples[i].row;
    samples[i].verdict = verdict_valid;
    if (kind == sample_taproot) prove_taproot(&prover, row);
    if (kind == sample_bip374 || kind == sample_dleq) prove_dleq(&prover, row, kind == sample_bip374);
    if (kind == sample_knowledge) prove_knowledge(&prover, row);
    if (kind == sample_frost) prove_frost(&prover, row);
}
