// Proofs about discrete logarithms: that one is known, and that two are equal.
#pragma once

#include "proofs/verifier.h"

OUTLINE Fr knowledge_challenge(PRIVATE const Verifier* verifier, GLOBAL const u8* r, GLOBAL const u8* key,
                               GLOBAL const u8* message) {
    Sha256 hash = transcript_begin(verifier, tag_knowledge);
    sha256_absorb(&hash, r, 32);
    transcript_encoded(&hash, key);
    transcript_point(&hash, affine_generator());
    sha256_absorb(&hash, message, 32);
    return transcript_scalar(&hash);
}

OUTLINE u8 check_knowledge_var(PRIVATE Verifier* verifier, GLOBAL const SignedRecord* item) {
    Fe r;
    if (!coordinate_load(&r, item->signature) ||
        !add_term_var(verifier, fr_neg(knowledge_challenge(verifier, item->signature, item->key, item->message)),
                      item->key))
        return verdict_malformed;
    return verdict_of(is_even_point_var(point_to_affine(total_var(verifier, scalar_load(item->signature + 32))), r));
}

/// A DLEQ challenge up to the nonces. `points` are the two bases and the two products, `stride` bytes apart.
OUTLINE Sha256 dleq_statement(PRIVATE const Verifier* verifier, bool is_bip374, GLOBAL const u8* points, u32 stride) {
    Sha256 hash = transcript_begin(verifier, is_bip374 ? tag_bip374 : tag_dleq);
    NO_UNROLL
    for (u32 order = is_bip374 ? 0x0312 : 0x3210, i = 0; i < 4; i++, order >>= 4)
        transcript_encoded(&hash, points + stride * (order % 16));
    return hash;
}

OUTLINE u8 check_dleq_var(PRIVATE Verifier* verifier, GLOBAL const DleqRecord* item) {
    const bool is_bip374 = item->is_bip374 != 0;
    if (is_bip374 && !scalar_in_range(item->proof + 32)) return verdict_malformed;
    Sha256 hash = dleq_statement(verifier, is_bip374, (GLOBAL const u8*)item, sizeof item->bases[0]);
    bool finite = true;
    NO_UNROLL
    for (u32 i = 0; i < 2; i++) {
        if (!add_term_var(verifier, scalar_load(item->proof + 32), item->bases[i]) ||
            !add_term_var(verifier, fr_neg(scalar_load(item->proof)), item->products[i]))
            return verdict_malformed;
        const Jacobian nonce = small_sum_take_var(&verifier->sum);
        finite = finite && !point_is_infinity(nonce);
        transcript_point(&hash, point_to_affine(nonce));
    }
    sha256_absorb(&hash, item->message, item->message_size);
    const FrInt number = transcript_end(&hash), challenge = is_bip374 ? number : fr_to_int(fr_from_int(number));
    return verdict_of(finite && fr_equal(fr_from_bits(challenge), fr_from_bits(fr_int_load(item->proof))));
}
