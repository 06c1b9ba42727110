// FROST's signature shares: z·G = (D + ρ·E) + c·λ·Y. RFC 9591 takes three kernels, between which the host hashes.
#pragma once

#include "protocols/frost/records.h"
#include "protocols/secp256k1/verifier.h"

typedef struct {
    Jacobian commitment;  ///< D + ρ·E
    Fr identifier;
} FrostSigner;

STATIC_ASSERT(frost_signer_fits, frost_signer_bytes == sizeof(FrostSigner));

FN Fr scalar_load_wide(GLOBAL const u8* bytes) {
    return fr_add(fr_mul(scalar_load(bytes), fr_radix()), scalar_load(bytes + 32));
}

OUTLINE u8 keep_frost_commitment_var(PRIVATE Verifier* verifier, GLOBAL FrostSigner* kept,
                                     GLOBAL const FrostCommitmentRecord* item) {
    Fr identifier;
    Affine hiding;
    if (!signature_scalar_load_var(&identifier, item->identifier) || !point_load_var(&hiding, item->hiding) ||
        !add_term_var(verifier, scalar_load_wide(item->binding_factor), item->binding))
        return verdict_malformed;
    const FrostSigner signer = {point_add_outline_var(small_sum_take_var(&verifier->sum), point_from_affine(hiding)),
                                identifier};
    *kept = signer;
    return verdict_valid;
}

OUTLINE u8 sum_frost_group_var(GLOBAL u8* commitment, GLOBAL const FrostSigner* signers,
                               GLOBAL const FrostGroupRecord* item) {
    Affine key;
    if (!point_load_var(&key, item->group_key)) return verdict_malformed;
    Jacobian sum = point_infinity();
    for (u32 i = 0; i < item->signers; i++) sum = point_add_outline_var(sum, signers[item->first + i].commitment);
    point_store(commitment, 33, point_to_affine(sum));
    return point_is_infinity(sum) ? verdict_malformed : verdict_valid;
}

OUTLINE u8 check_frost_share_var(PRIVATE Verifier* verifier, GLOBAL const FrostSigner* signers, u32 index,
                                 GLOBAL const FrostShareRecord* item) {
    Affine key;
    if (!point_load_var(&key, item->key) || !scalar_in_range(item->share)) return verdict_malformed;
    GLOBAL const FrostSigner* own = signers + index;
    Fr numerator = scalar_load_wide(item->challenge), denominator = fr_one();
    for (u32 i = item->first; i < item->first + item->signers; i++) {
        if (i == index) continue;
        numerator = fr_mul(numerator, signers[i].identifier);
        denominator = fr_mul(denominator, fr_sub(signers[i].identifier, own->identifier));
    }
    small_sum_add_var(&verifier->sum, fr_mul(numerator, fr_invert(denominator)), key);
    return total_cancels_var(verifier, fr_neg(scalar_load(item->share)), own->commitment);
}

// Where a kernel takes `first`, its item i is signer first + i.

OCCUPANCY(128, 4)
KERNEL void keep_frost_commitments(Lane lane, GLOBAL u8* verdicts, GLOBAL const FrostCommitmentRecord* items, u32 count,
                                   GLOBAL Term* scratch, GLOBAL const Affine* generator, u32 width,
                                   GLOBAL FrostSigner* signers, u32 first) {
    const u32 i = lane_number(lane);
    if (i >= count) return;
    Verifier verifier = {small_sum_begin(scratch + i), generator, width};
    verdicts[i] = keep_frost_commitment_var(&verifier, signers + first + i, items + i);
}

KERNEL void sum_frost_groups(Lane lane, GLOBAL FrostGroupCommitment* results, GLOBAL const FrostGroupRecord* items,
                             u32 count, GLOBAL const FrostSigner* signers) {
    const u32 i = lane_number(lane);
    if (i < count) results[i].verdict = sum_frost_group_var(results[i].point, signers, items + i);
}

OCCUPANCY(128, 4)
KERNEL void verify_frost_shares(Lane lane, GLOBAL u8* verdicts, GLOBAL const FrostShareRecord* items, u32 count,
                                GLOBAL Term* scratch, GLOBAL const Affine* generator, u32 width,
                                GLOBAL const FrostSigner* signers, u32 first) {
    const u32 i = lane_number(lane);
    if (i >= count) return;
    Verifier verifier = {small_sum_begin(scratch + i), generator, width};
    verdicts[i] = check_frost_share_var(&verifier, signers, first + i, items + i);
}
