// Verification of one signature at a time. All inputs are public. A lane does one item.
#pragma once

#include "protocols/schnorr/claim.h"
#include "protocols/schnorr/signer_key.h"
#include "protocols/secp256k1/combine.h"

FN bool schnorr_holds_var(PRIVATE const SchnorrClaim* claim, Tables tables) {
    const Jacobian sum = combine_var(claim->s, fr_neg(claim->challenge), claim->key, tables);
    const Affine nonce = point_to_affine(sum);
    return !point_is_infinity(sum) && fe_equal(nonce.x, claim->r) && !fe_is_odd(nonce.y);
}

OCCUPANCY(combine_group_size, combine_groups)
KERNEL void verify_schnorr(Lane lane, GLOBAL u8* verdicts, GLOBAL const SchnorrRecord* items, u32 count,
                           GLOBAL Multiple* scratch, GLOBAL const Affine* generator, u32 width) {
    const u32 i = lane_number(lane);
    if (i >= count) return;
    SchnorrClaim claim;
    verdicts[i] = !schnorr_load_var(&claim, items + i)                                      ? verdict_malformed
                  : schnorr_holds_var(&claim, lane_tables(lane, scratch, generator, width)) ? verdict_valid
                                                                                            : verdict_invalid;
}

/// Follows sign_schnorr, and reads only the messages of its items. The lanes' tables come after the `count` keys.
OCCUPANCY(combine_group_size, combine_groups)
KERNEL void check_schnorr_signatures(Lane lane, GLOBAL SignatureRecord* results, GLOBAL const u8* items, u32 count,
                                     u32 item_bytes, GLOBAL SignerKey* keys, GLOBAL const Affine* generator,
                                     u32 width) {
    const u64 i = lane_number(lane);
    if (i >= count || results[i].verdict != verdict_valid) return;
    GLOBAL const SchnorrRequest* item = (GLOBAL const SchnorrRequest*)(items + i * item_bytes);
    GLOBAL const u8* signature = results[i].signature;
    const Affine key = keys[i].point;
    const FrInt s = fr_int_load(signature + 32);
    fe_store(keys[i].bytes, key.x);
    SchnorrClaim claim = {affine_neg_if(fe_is_odd(key.y), key), fe_zero(), fr_from_int(s),
                          scalar_from_digest(bip340_challenge(signature, keys[i].bytes, (GLOBAL const u8*)(item + 1),
                                                              item->message_size))};
    if (coordinate_load(&claim.r, signature) && fr_int_in_range(s) &&
        schnorr_holds_var(&claim, lane_tables(lane, (GLOBAL Multiple*)(keys + count), generator, width)))
        results[i].verdict = verdict_verified;
}
