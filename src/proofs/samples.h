// Valid proofs for benchmarks, in the rows that secant/proofs.h describes. Every secret is a hash of a public seed.
#pragma once

#include "proofs/logarithms.h"
#include "proofs/range.h"

typedef struct {
    Verifier verifier;
    GLOBAL const ProofSampleRequest* request;
    u32 drawn;
} Prover;

/// From the first `size` bytes of the request.
OUTLINE Fr draw_from(PRIVATE Prover* prover, u32 size) {
    Sha256 hash = sha256_begin();
    sha256_absorb(&hash, (GLOBAL const u8*)prover->request, size);
    transcript_byte(&hash, prover->drawn++);
    return transcript_scalar(&hash);
}

FN Fr draw(PRIVATE Prover* prover) { return draw_from(prover, sizeof *prover->request); }

OUTLINE Affine total_affine_var(PRIVATE Prover* prover, Fr g) {
    return point_to_affine(total_var(&prover->verifier, g));
}

/// Stores k·G for a new k, which it returns.
OUTLINE Fr draw_point(PRIVATE Prover* prover, GLOBAL u8* bytes, u32 size) {
    const Fr k = draw(prover);
    point_store(bytes, size, total_affine_var(prover, k));
    return k;
}

/// The same for a point with even y, of which it stores x.
OUTLINE Fr draw_x_only(PRIVATE Prover* prover, GLOBAL u8* bytes) {
    const Fr k = draw(prover);
    const Affine point = total_affine_var(prover, k);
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
    const Fr tweak = fr_from_int(tap_tweak(&prover->verifier, row, row + 32, true));
    const Affine tweaked = total_affine_var(prover, fr_add(key, tweak));
    coordinate_store(row + 64, tweaked.x);
    row[96] = fe_is_odd(tweaked.y) ? 1 : 0;
}

FN void prove_dleq(PRIVATE Prover* prover, GLOBAL u8* row, bool is_bip374) {
    const u32 size = is_bip374 ? 33 : 65;
    const Fr secret = draw(prover), nonce = draw(prover);
    Fr bases[2];
    for (u32 i = 0; i < 2; i++) {
        bases[i] = draw_point(prover, row + size * i, size);
        point_store(row + size * (2 + i), size, total_affine_var(prover, fr_mul(secret, bases[i])));
    }
    Sha256 hash = dleq_statement(&prover->verifier, is_bip374, row, size);
    for (u32 i = 0; i < 2; i++) transcript_point(&hash, total_affine_var(prover, fr_mul(nonce, bases[i])));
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
    const Fr e = knowledge_challenge(&prover->verifier, row + 97, row + 32, row);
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

/// All logarithms are known, so τ can be solved for.
FN void prove_polynomial(PRIVATE Prover* prover, GLOBAL u8* bytes) {
    GLOBAL PolynomialRecord* row = (GLOBAL PolynomialRecord*)bytes;
    const Fr h = draw_from(prover, sizeof prover->request->seed), v = draw_point(prover, row->commitment, 65);
    point_store(row->value_generator, 65, total_affine_var(prover, h));
    Fr logarithms[4];
    for (u32 i = 0; i < 4; i++) logarithms[i] = draw_point(prover, row->proof + 65 * i, 65);
    const RangeChallenges c = range_challenges(&prover->verifier, row->proof, 65, row->commitment);
    const RangePolynomial p = range_polynomial(&c, fr_zero(), draw_scalar(prover, row->proof + 292), fr_one());
    scalar_store(row->proof + 260,
                 fr_add(fr_mul_add(p.h, h, p.v, v), fr_mul_add(p.t1, logarithms[2], p.t2, logarithms[3])));
}

typedef struct {
    Term terms[4];
    Fr a[range_bits], b[range_bits];
    Fr g[range_bits], h[range_bits];  ///< the factor of each generator in the folded one that it is part of
} RangeScratch;

STATIC_ASSERT(range_scratch_fits, range_sample_bytes == sizeof(RangeScratch));

/// L of a round whose halves have `count` elements, for a `side` of 0; or R, for one of `count`.
OUTLINE Affine round_point_var(PRIVATE Prover* prover, GLOBAL const RangeScratch* v, GLOBAL const Affine* generators,
                               u32 count, u32 side) {
    PRIVATE SmallSum* sum = &prover->verifier.sum;
    Fr product = fr_zero();
    for (u32 i = 0; i < count; i++) product = fr_add(product, fr_mul(v->a[side + i], v->b[count - side + i]));
    small_sum_add_var(sum, product, generators[shared_h]);
    Jacobian total = point_infinity();
    for (u32 i = 0; i < range_bits; i++) {
        const u32 partner = i % (2 * count) ^ count;
        const bool is_g = (i & count) != side;
        small_sum_add_var(sum, is_g ? fr_mul(v->a[partner], v->g[i]) : fr_mul(v->b[partner], v->h[i]),
                          generators[(is_g ? shared_g_vector : shared_h_vector) + i]);
        if (sum->count == 4 || i + 1 == range_bits) total = point_add_outline_var(total, small_sum_take_var(sum));
    }
    return point_to_affine(total);
}

/// The bits are not blinded, which saves the prover work and the verifier none. Still about a million products.
OUTLINE void prove_range(PRIVATE Prover* prover, GLOBAL u8* proof, GLOBAL RangeScratch* v,
                         GLOBAL const Affine* generators) {
    const FrInt random = fr_to_int(draw(prover)), value = {{random.word[0], random.word[1]}};
    const Fr gamma = draw(prover), alpha = draw(prover);
    small_sum_add_var(&prover->verifier.sum, fr_from_int(value), generators[shared_h]);
    point_store(proof + range_proof_bytes, 33, total_affine_var(prover, gamma));
    Jacobian bits = total_var(&prover->verifier, alpha);
    for (u32 i = 0; i < range_bits; i++) {
        const bool set = words_bits(value.word, 2, i, 1) != 0;
        v->a[i] = set ? fr_one() : fr_zero();
        const Affine generator = generators[(set ? shared_g_vector : shared_h_vector) + i];
        bits = point_add_outline_var(bits, point_from_affine(affine_neg_if(!set, generator)));
    }
    point_store(proof, 33, point_to_affine(bits));
    const Fr rho = draw_point(prover, proof + 33, 33), tau1 = draw_point(prover, proof + 66, 33);
    const Fr tau2 = draw_point(prover, proof + 99, 33);

    const RangeChallenges c = range_challenges(&prover->verifier, proof, 33, proof + range_proof_bytes);
    const Fr zz = fr_sqr(c.z), y_inverse = fr_invert(c.y);
    Fr y_power = fr_one(), place = zz;
    for (u32 i = 0; i < range_bits; i++, y_power = fr_mul(y_power, c.y), place = fr_double(place)) {
        v->b[i] = fr_add(fr_mul(y_power, fr_add(fr_sub(v->a[i], fr_one()), c.z)), place);
        v->a[i] = fr_sub(v->a[i], c.z);
        v->g[i] = fr_one();
        v->h[i] = i == 0 ? fr_one() : fr_mul(v->h[i - 1], y_inverse);
    }
    scalar_store(proof + range_tau, fr_mul_add(fr_add(fr_mul(tau2, c.x), tau1), c.x, zz, gamma));
    scalar_store(proof + range_mu, fr_add(alpha, fr_mul(rho, c.x)));
    scalar_store(proof + range_t, fr_add(fr_mul(zz, fr_from_int(value)), c.delta));

    for (u32 round = 0, count = range_bits / 2; count != 0; round++, count /= 2) {
        point_store(proof + range_left + 33 * round, 33, round_point_var(prover, v, generators, count, 0));
        point_store(proof + range_right + 33 * round, 33, round_point_var(prover, v, generators, count, count));
        const Fr w = range_round_challenge(&prover->verifier, proof, round), w_inverse = fr_invert(w);
        for (u32 i = 0; i < count; i++) {
            v->a[i] = fr_mul_add(v->a[i], w, v->a[count + i], w_inverse);
            v->b[i] = fr_mul_add(v->b[i], w_inverse, v->b[count + i], w);
        }
        for (u32 i = 0; i < range_bits; i++) {
            v->g[i] = fr_mul(v->g[i], (i & count) != 0 ? w : w_inverse);
            v->h[i] = fr_mul(v->h[i], (i & count) != 0 ? w_inverse : w);
        }
    }
    scalar_store(proof + range_a, v->a[0]);
    scalar_store(proof + range_b, v->b[0]);
}

/// A lane makes one row, after a first byte of verdict_valid. Only range proofs use `scratch`.
OCCUPANCY(128, 4)
KERNEL void make_proof_samples(Lane lane, u32 kind, GLOBAL u8* results, u32 result_bytes,
                               GLOBAL const ProofSampleRequest* requests, u32 count, GLOBAL RangeScratch* scratch,
                               GLOBAL const Affine* range_generators, GLOBAL const Sha256State* tags,
                               GLOBAL const Affine* generator, u32 width) {
    const u64 i = lane_number(lane);
    if (i >= count) return;
    if (kind == sample_range) scratch += i;
    Prover prover = {{small_sum_begin((GLOBAL Term*)scratch), tags, generator, width}, requests + i, 0};
    GLOBAL u8* row = results + i * result_bytes;
    *row++ = verdict_valid;
    if (kind == sample_taproot) prove_taproot(&prover, row);
    if (kind == sample_bip374 || kind == sample_dleq) prove_dleq(&prover, row, kind == sample_bip374);
    if (kind == sample_knowledge) prove_knowledge(&prover, row);
    if (kind == sample_frost) prove_frost(&prover, row);
    if (kind == sample_polynomial) prove_polynomial(&prover, row);
    if (kind == sample_range) prove_range(&prover, row, scratch, range_generators);
}
