// UltrafastSecp256k1's range proofs. docs/proofs.md has the two equations, and what they do not prove.
#pragma once

#include "proofs/keys.h"

/// The places of the generators among the shared terms.
enum { shared_g, shared_h, shared_g_vector, shared_h_vector = shared_g_vector + range_bits };

/// One proof's two equations, each times its weight. Together they are infinity.
typedef struct {
    SumTerm own[range_own_terms];
    Fr shared[range_shared_terms];
    u32 well_formed;
} RangeTerms;

STATIC_ASSERT(range_terms_fit, range_terms_bytes == sizeof(RangeTerms));

typedef struct {
    Fr x, y, z, delta;
} RangeChallenges;

/// `points` are A, S, T₁ and T₂, `stride` bytes apart.
OUTLINE RangeChallenges range_challenges(PRIVATE const Verifier* verifier, GLOBAL const u8* points, u32 stride,
                                         GLOBAL const u8* commitment) {
    RangeChallenges c;
    Sha256 last = transcript_begin(verifier, tag_range_x);
    transcript_encoded(&last, points + 2 * stride);
    transcript_encoded(&last, points + 3 * stride);
    NO_UNROLL
    for (u32 tag = tag_range_y; tag <= tag_range_z; tag++) {
        Sha256 hash = transcript_begin(verifier, tag);
        transcript_encoded(&hash, points);
        transcript_encoded(&hash, points + stride);
        transcript_encoded(&hash, commitment);
        c.z = transcript_scalar(&hash);
        if (tag == tag_range_y) c.y = c.z;
        const FrInt number = fr_to_int(c.z);
        transcript_number(&last, number.word);
    }
    c.x = transcript_scalar(&last);

    // Σ yⁱ = (1 + y)(1 + y²)…(1 + y³²).
    Fr powers = fr_one(), power = c.y;
    NO_UNROLL
    for (u32 i = 0; i < range_rounds; i++, power = fr_sqr(power)) powers = fr_mul(powers, fr_add(fr_one(), power));
    const FrInt largest = {{~0U, ~0U}};
    const Fr zz = fr_sqr(c.z);
    c.delta = fr_sub(fr_mul(fr_sub(c.z, zz), powers), fr_mul(fr_mul(zz, c.z), fr_from_int(largest)));
    return c;
}

/// The polynomial identity, as O = g·G + h·H + v·V + t1·T₁ + t2·T₂.
typedef struct {
    Fr g, h, v, t1, t2;
} RangePolynomial;

/// `weight` multiplies it.
OUTLINE RangePolynomial range_polynomial(PRIVATE const RangeChallenges* c, Fr tau, Fr t, Fr weight) {
    const Fr t1 = fr_mul(weight, c->x);
    const RangePolynomial p = {fr_neg(fr_mul(weight, tau)), fr_mul(weight, fr_sub(c->delta, t)),
                               fr_mul(weight, fr_sqr(c->z)), t1, fr_mul(t1, c->x)};
    return p;
}

OUTLINE u8 check_polynomial_var(PRIVATE Verifier* verifier, GLOBAL const PolynomialRecord* item) {
    GLOBAL const u8* proof = item->proof;
    const RangeChallenges c = range_challenges(verifier, proof, 65, item->commitment);
    const RangePolynomial p = range_polynomial(&c, scalar_load(proof + 260), scalar_load(proof + 292), fr_one());
    Affine unused;
    if (!point_load_var(&unused, proof) || !point_load_var(&unused, proof + 65) ||
        !add_term_var(verifier, p.t1, proof + 130) || !add_term_var(verifier, p.t2, proof + 195) ||
        !add_term_var(verifier, p.v, item->commitment) || !add_term_var(verifier, p.h, item->value_generator))
        return verdict_malformed;
    return verdict_of(point_is_infinity(total_var(verifier, p.g)));
}

/// The first point, with even y, from the record's x upwards.
FN u8 keep_range_generator_var(GLOBAL Affine* generators, GLOBAL const RangeGeneratorRecord* item) {
    Affine point;
    Fe x = fe_from_int(fe_int_load(item->x));
    for (u32 tries = 0; tries < 256; tries++, x = fe_add(x, fe_one())) {
        if (!affine_lift_var(&point, x, false)) continue;
        generators[item->index] = point;
        return verdict_valid;
    }
    return verdict_invalid;
}

OUTLINE Fr range_round_challenge(PRIVATE const Verifier* verifier, GLOBAL const u8* proof, u32 round) {
    Sha256 hash = transcript_begin(verifier, tag_range_round);
    transcript_encoded(&hash, proof + range_left + 33 * round);
    transcript_encoded(&hash, proof + range_right + 33 * round);
    return transcript_scalar(&hash);
}

OUTLINE Fr range_weight(GLOBAL const RangeRecord* item, u32 equation) {
    Sha256 hash = sha256_begin();
    sha256_absorb(&hash, (GLOBAL const u8*)item, sizeof item->index + sizeof item->seed);
    transcript_byte(&hash, equation);
    return transcript_scalar(&hash);
}

/// Sets the terms of the Lⱼ and Rⱼ, and leaves weight·sᵢ as the scalar of each Gᵢ.
OUTLINE bool range_rounds_set_var(PRIVATE const Verifier* verifier, GLOBAL RangeTerms* out, GLOBAL const u8* proof,
                                  Fr weight) {
    GLOBAL Fr* s = out->shared + shared_g_vector;
    s[0] = weight;
    NO_UNROLL
    for (u32 round = 0; round < range_rounds; round++) {
        const Fr w = range_round_challenge(verifier, proof, round), w_inverse = fr_invert(w);
        GLOBAL SumTerm* left = out->own + 5 + round;
        if (!sum_term_set_var(left, fr_mul(weight, fr_sqr(w)), proof + range_left + 33 * round) ||
            !sum_term_set_var(left + range_rounds, fr_mul(weight, fr_sqr(w_inverse)), proof + range_right + 33 * round))
            return false;
        NO_UNROLL
        for (u32 i = 1U << round; i-- > 0;) {
            s[2 * i + 1] = fr_mul(s[i], w);
            s[2 * i] = fr_mul(s[i], w_inverse);
        }
    }
    return true;
}

/// Valid means only that the proof is well formed.
OUTLINE u8 keep_range_terms_var(PRIVATE const Verifier* verifier, GLOBAL RangeTerms* all,
                                GLOBAL const RangeRecord* item) {
    GLOBAL RangeTerms* out = all + item->index;
    GLOBAL const u8* proof = item->proof;
    out->well_formed = 0;
    NO_UNROLL
    for (u32 i = 0; i < 5; i++)
        if (!scalar_in_range(proof + (i < 3 ? range_tau + 32 * i : range_a + 32 * (i - 3)))) return verdict_malformed;

    const RangeChallenges c = range_challenges(verifier, proof, 33, item->commitment);
    const Fr t = scalar_load(proof + range_t), weight = range_weight(item, 0);
    const RangePolynomial p = range_polynomial(&c, scalar_load(proof + range_tau), t, range_weight(item, 1));
    if (!sum_term_set_var(out->own, p.v, item->commitment) || !sum_term_set_var(out->own + 1, weight, proof) ||
        !sum_term_set_var(out->own + 2, fr_mul(weight, c.x), proof + 33) ||
        !sum_term_set_var(out->own + 3, p.t1, proof + 66) || !sum_term_set_var(out->own + 4, p.t2, proof + 99) ||
        !range_rounds_set_var(verifier, out, proof, weight))
        return verdict_malformed;

    const Fr a = scalar_load(proof + range_a), b = scalar_load(proof + range_b);
    out->shared[shared_g] = fr_sub(p.g, fr_mul(weight, scalar_load(proof + range_mu)));
    out->shared[shared_h] = fr_add(p.h, fr_mul(weight, fr_sub(t, fr_mul(a, b))));

    GLOBAL Fr* s = out->shared + shared_g_vector;
    const Fr z = fr_mul(weight, c.z), y_inverse = fr_invert(c.y);
    Fr y_power = fr_one(), place = fr_mul(z, c.z);
    NO_UNROLL
    for (u32 i = 0; i < range_bits; i++) {
        const Fr s_inverse = s[range_bits - 1 - i];
        out->shared[shared_h_vector + i] = fr_add(z, fr_mul(fr_sub(place, fr_mul(b, s_inverse)), y_power));
        y_power = fr_mul(y_power, y_inverse);
        place = fr_double(place);
    }
    NO_UNROLL
    for (u32 i = 0; i < range_bits; i++) s[i] = fr_neg(fr_add(z, fr_mul(a, s[i])));
    out->well_formed = 1;
    return verdict_valid;
}
