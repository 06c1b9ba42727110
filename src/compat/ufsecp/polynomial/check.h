// The polynomial identity of UltrafastSecp256k1's range proofs, which is all that its GPU interface checks of them. It
// proves no range: docs/ufsecp.md says why. A lane does one item.
#pragma once

#include "compat/ufsecp/polynomial/records.h"
#include "protocols/secp256k1/verifier.h"

/// "Bulletproof/x"
FN Sha256 range_x_hash(void) {
    const Sha256State tagged = {
        {0x1378a3c8, 0x2e8ad1b2, 0xa47ce2e2, 0x143037a2, 0xbaec0bd8, 0x40cb0ed7, 0xd1b23b65, 0x43871df4}};
    return sha256_resume(tagged, 1);
}

/// "Bulletproof/y"
FN Sha256 range_y_hash(void) {
    const Sha256State tagged = {
        {0x770918af, 0xa4791204, 0x3c076a40, 0x5fb23056, 0x902acdb9, 0x1d85371b, 0x10f624c4, 0x9048ba46}};
    return sha256_resume(tagged, 1);
}

/// "Bulletproof/z"
FN Sha256 range_z_hash(void) {
    const Sha256State tagged = {
        {0x22be001a, 0x3c79431b, 0xe60a9432, 0xfd965d54, 0x84df949f, 0x62937cee, 0x20924a62, 0x99f23a35}};
    return sha256_resume(tagged, 1);
}

/// Takes in A, S and V, and adds the challenge to the transcript of x too.
OUTLINE Fr range_challenge(Sha256 hash, PRIVATE Sha256* of_x, GLOBAL const PolynomialRecord* item) {
    transcript_encoded(&hash, item->proof);
    transcript_encoded(&hash, item->proof + 65);
    transcript_encoded(&hash, item->commitment);
    const Fr challenge = transcript_scalar(&hash);
    const FrInt number = fr_to_int(challenge);
    transcript_number(of_x, number.word);
    return challenge;
}

/// Whether t·H + τ·G = z²·V + δ·H + x·T₁ + x²·T₂, for 64 bits.
OUTLINE u8 check_polynomial_var(PRIVATE Verifier* verifier, GLOBAL const PolynomialRecord* item) {
    GLOBAL const u8* proof = item->proof;
    Sha256 of_x = range_x_hash();
    transcript_encoded(&of_x, proof + 130);
    transcript_encoded(&of_x, proof + 195);
    const Fr y = range_challenge(range_y_hash(), &of_x, item), z = range_challenge(range_z_hash(), &of_x, item);
    const Fr x = transcript_scalar(&of_x), zz = fr_sqr(z);

    // Σ yⁱ = (1 + y)(1 + y²)…(1 + y³²).
    Fr powers = fr_one(), power = y;
    NO_UNROLL
    for (u32 i = 0; i < 6; i++, power = fr_sqr(power)) powers = fr_mul(powers, fr_add(fr_one(), power));
    const FrInt largest = {{~0U, ~0U}};
    const Fr delta = fr_sub(fr_mul(fr_sub(z, zz), powers), fr_mul(fr_mul(zz, z), fr_from_int(largest)));

    Affine unused;
    if (!point_load_var(&unused, proof) || !point_load_var(&unused, proof + 65) ||
        !add_term_var(verifier, x, proof + 130) || !add_term_var(verifier, fr_sqr(x), proof + 195) ||
        !add_term_var(verifier, zz, item->commitment) ||
        !add_term_var(verifier, fr_sub(delta, scalar_load(proof + 292)), item->value_generator))
        return verdict_malformed;
    return valid_if(point_is_infinity(total_var(verifier, fr_neg(scalar_load(proof + 260)))));
}

OCCUPANCY(128, 4)
KERNEL void check_polynomials(Lane lane, GLOBAL u8* verdicts, GLOBAL const PolynomialRecord* items, u32 count,
                              GLOBAL Term* scratch, GLOBAL const Affine* generator, u32 width) {
    const u64 i = lane_number(lane);
    if (i >= count) return;
    Verifier verifier = {small_sum_begin(scratch + 4 * i), generator, width};
    verdicts[i] = check_polynomial_var(&verifier, items + i);
}
