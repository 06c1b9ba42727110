// UltrafastSecp256k1's proofs of knowledge, and its FROST shares. All inputs are public. A lane does one item.
#pragma once

#include "protocols/ufsecp_formats/challenge.h"
#include "protocols/ufsecp_formats/records.h"

OUTLINE u8 check_knowledge_var(PRIVATE Verifier* verifier, GLOBAL const SignedRecord* item) {
    Fe r;
    if (!coordinate_load(&r, item->signature) ||
        !add_term_var(verifier, fr_neg(knowledge_challenge(item->signature, item->key, item->message)), item->key))
        return verdict_malformed;
    return valid_if(is_even_point_var(point_to_affine(total_var(verifier, scalar_load(item->signature + 32))), r));
}

/// With the caller's ρ and c·λ, and the signs that BIP-340 needs.
OUTLINE u8 check_frost_partial_var(PRIVATE Verifier* verifier, GLOBAL const FrostPartialRecord* item) {
    const bool negate_nonce = item->negate_nonce != 0;
    Affine hiding;
    if (!point_load_var(&hiding, item->hiding) ||
        !add_term_var(verifier, fr_neg_if(negate_nonce, scalar_load(item->binding_factor)), item->binding) ||
        !add_term_var(verifier, fr_neg_if(item->negate_key != 0, scalar_load(item->key_factor)), item->key))
        return verdict_malformed;
    const Fr z = scalar_load(item->share);
    if (fr_is_zero(z)) return verdict_invalid;
    return total_cancels_var(verifier, fr_neg(z), point_from_affine(affine_neg_if(negate_nonce, hiding)));
}

OCCUPANCY(128, 4)
KERNEL void verify_knowledge(Lane lane, GLOBAL u8* verdicts, GLOBAL const SignedRecord* items, u32 count,
                             GLOBAL Term* scratch, GLOBAL const Affine* generator, u32 width) {
    const u64 i = lane_number(lane);
    if (i >= count) return;
    Verifier verifier = {small_sum_begin(scratch + i), generator, width};
    verdicts[i] = check_knowledge_var(&verifier, items + i);
}

OCCUPANCY(128, 4)
KERNEL void verify_frost_partials(Lane lane, GLOBAL u8* verdicts, GLOBAL const FrostPartialRecord* items, u32 count,
                                  GLOBAL Term* scratch, GLOBAL const Affine* generator, u32 width) {
    const u64 i = lane_number(lane);
    if (i >= count) return;
    Verifier verifier = {small_sum_begin(scratch + 2 * i), generator, width};
    verdicts[i] = check_frost_partial_var(&verifier, items + i);
}
