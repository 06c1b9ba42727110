// The terms of Σ aᵢ·(Rᵢ + eᵢ·Pᵢ − sᵢ·G) + G, for BIP-340 signatures and secret weights aᵢ. The sum is G if all are
// valid, and otherwise with a probability of 2^−127. Infinity would not do in place of G, as blank memory gives that
// too.
#pragma once

#include "hash/chacha20.h"
#include "protocols/schnorr/claim.h"
#include "protocols/secp256k1/msm_term.h"

FN Fr schnorr_weight(GLOBAL const ChachaInput* seed, u32 index) {
    const ChachaBlock block = chacha20_block(*seed, index);
    // With a 128th bit, half of the weights would have one more signed digit.
    const FrInt weight = {{block.word[0], block.word[1], block.word[2], block.word[3] >> 1}};
    return fr_from_int(weight);
}

/// Leaves the terms of Rᵢ and Pᵢ at 2i and 2i + 1, and aᵢ·sᵢ in `products`. An item that gets "valid" here is so if the
/// sum holds. Any other verdict is final, and its item has the weight 0.
OCCUPANCY(128, 4)
KERNEL void keep_schnorr_terms(Lane lane, GLOBAL u8* verdicts, GLOBAL const SchnorrRecord* items, u32 first, u32 end,
                               GLOBAL MsmTerm* terms, GLOBAL Fr* products, GLOBAL const ChachaInput* seed) {
    const u32 i = first + lane_number(lane);
    if (i >= end) return;
    SchnorrClaim claim;
    Affine nonce;
    const u8 verdict = !schnorr_load_var(&claim, items + i)      ? verdict_malformed
                       : affine_lift_var(&nonce, claim.r, false) ? verdict_valid
                                                                 : verdict_invalid;
    if (verdict == verdict_valid) {
        const Fr weight = schnorr_weight(seed, i);
        terms[2 * i] = msm_term(weight, nonce);
        terms[2 * i + 1] = msm_term(fr_mul(weight, claim.challenge), claim.key);
        products[i] = fr_mul(weight, claim.s);
    } else {
        terms[2 * i] = terms[2 * i + 1] = msm_term(fr_zero(), affine_generator());
        products[i] = fr_zero();
    }
    verdicts[i] = verdict;
}

/// Each of `lanes` lanes makes a term of G from its part of the `count` products.
KERNEL void total_schnorr_products(Lane lane, GLOBAL MsmTerm* terms, GLOBAL const Fr* products, u32 count, u32 lanes) {
    const u32 own = lane_number(lane);
    if (own >= lanes) return;
    Fr scalar = own == 0 ? fr_one() : fr_zero();
    for (u32 i = own; i < count; i += lanes) scalar = fr_sub(scalar, products[i]);
    terms[own] = msm_term(scalar, affine_generator());
}
