// Verification and key recovery. All inputs are public. A lane does one item.
#pragma once

#include "protocols/ecdsa/claim.h"
#include "protocols/ecdsa/recover.h"

/// The nonce's point, if the signature is valid.
FN Jacobian ecdsa_nonce_var(Fr r, Fr s_inverse, GLOBAL const u8* message, Affine key, Tables tables) {
    return combine_var(fr_mul(scalar_load(message), s_inverse), fr_mul(r, s_inverse), key, tables);
}

FN u8 ecdsa_verdict_var(GLOBAL const EcdsaRecord* item, Tables tables) {
    Fr r, s;
    Affine key;
    if (!key_load_var(&key, item->key) || !signature_scalar_load_var(&r, item->signature) ||
        !signature_scalar_load_var(&s, item->signature + 32))
        return verdict_malformed;
    if (item->reject_high_s != 0 && fr_int_is_high(fr_to_int(s))) return verdict_invalid;

    const Jacobian nonce = ecdsa_nonce_var(r, fr_invert(s), item->message, key, tables);
    Fe x;
    if (coordinate_load(&x, item->signature) && point_has_x_var(nonce, x)) return verdict_valid;
    return coordinate_load_plus_n(&x, item->signature) && point_has_x_var(nonce, x) ? verdict_valid : verdict_invalid;
}

/// Whether all 65 bytes of a signature that was just made are right.
FN bool ecdsa_meets_claim_var(GLOBAL const u8* signature, GLOBAL const EcdsaClaim* claim, Tables tables) {
    Fr r, s;
    Fe x;
    if (!signature_scalar_load_var(&r, signature) || !signature_scalar_load_var(&s, signature + 32) ||
        fr_int_is_high(fr_to_int(s)) || signature[64] > 3 ||
        !(signature[64] < 2 ? coordinate_load(&x, signature) : coordinate_load_plus_n(&x, signature)))
        return false;
    if (!fr_equal(fr_mul(s, claim->s_inverse), fr_one()) || !fe_int_in_range(fe_to_bits(claim->nonce_y))) return false;
    const Jacobian sum = ecdsa_nonce_var(r, claim->s_inverse, claim->message, claim->key, tables);
    const Affine nonce = affine_scale(x, claim->nonce_y, sum.z);
    return !point_is_infinity(sum) && fe_equal(nonce.x, sum.x) && fe_equal(nonce.y, sum.y) &&
           fe_is_odd(claim->nonce_y) == ((signature[64] & 1) != 0);
}

OCCUPANCY(combine_group_size, combine_groups)
KERNEL void verify_ecdsa(Lane lane, GLOBAL u8* verdicts, GLOBAL const EcdsaRecord* items, u32 count,
                         GLOBAL Multiple* scratch, GLOBAL const Affine* generator, u32 width) {
    const u32 i = lane_number(lane);
    if (i < count) verdicts[i] = ecdsa_verdict_var(items + i, lane_tables(lane, scratch, generator, width));
}

OCCUPANCY(combine_group_size, combine_groups)
KERNEL void recover_keys(Lane lane, GLOBAL RecoveredRecord* results, GLOBAL const RecoveryRecord* items, u32 count,
                         GLOBAL Multiple* scratch, GLOBAL const Affine* generator, u32 width) {
    const u32 i = lane_number(lane);
    if (i < count)
        results[i].verdict = recover_var(results + i, items + i, lane_tables(lane, scratch, generator, width));
}

/// Follows sign_ecdsa, and does not read its secret items. The lanes' tables come after the `count` claims.
OCCUPANCY(combine_group_size, combine_groups)
KERNEL void check_ecdsa_signatures(Lane lane, GLOBAL SignatureRecord* results, GLOBAL const EcdsaRequest* items,
                                   u32 count, GLOBAL EcdsaClaim* claims, GLOBAL const Affine* generator, u32 width) {
    (void)items;
    const u32 i = lane_number(lane);
    if (i >= count || results[i].verdict != verdict_valid) return;
    if (ecdsa_meets_claim_var(results[i].signature, claims + i,
                              lane_tables(lane, (GLOBAL Multiple*)(claims + count), generator, width)))
        results[i].verdict = verdict_verified;
}
