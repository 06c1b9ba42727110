// Verification and key recovery. All inputs are public. A lane does one item, with a table of its own in `scratch`;
// `generator` is the table of algebra/fixed_base.h for digits of `width` bits.
#pragma once

#include "algebra/fixed_base_table.h"
#include "algebra/variable_base.h"
#include "hash/keccak.h"
#include "secp256k1/schnorr.h"

STATIC_ASSERT(scratch_fits, signature_scratch_bytes == window_multiples * sizeof(Multiple));

typedef struct {
    GLOBAL const Affine* generator;
    u32 width;
    GLOBAL Multiple* multiples;
} Tables;

FN Tables lane_tables(Lane lane, GLOBAL Multiple* scratch, GLOBAL const Affine* generator, u32 width) {
    const Tables tables = {generator, width, scratch + (u64)lane_number(lane) * window_multiples};
    return tables;
}

/// g·G + k·P.
FN Jacobian combine_var(Fr g, Fr k, Affine p, Tables tables) {
    return point_add_fixed_base_var(point_multiply_var(fr_to_int(k), p, tables.multiples), g, tables.generator,
                                    tables.width);
}

FN u8 ecdsa_verdict_var(GLOBAL const EcdsaRecord* item, Tables tables) {
    Fr r, s;
    Affine key;
    if (!key_load_var(&key, item->key) || !signature_scalar_load_var(&r, item->signature) ||
        !signature_scalar_load_var(&s, item->signature + 32))
        return verdict_malformed;
    if (item->reject_high_s != 0 && fr_int_is_high(fr_to_int(s))) return verdict_invalid;

    const Fr s_inverse = fr_invert(s);
    const Jacobian nonce =
        combine_var(fr_mul(scalar_load(item->message), s_inverse), fr_mul(r, s_inverse), key, tables);
    Fe x;
    if (coordinate_load(&x, item->signature) && point_has_x_var(nonce, x)) return verdict_valid;
    return coordinate_load_plus_n(&x, item->signature) && point_has_x_var(nonce, x) ? verdict_valid : verdict_invalid;
}

FN u8 schnorr_verdict_var(GLOBAL const SchnorrRecord* item, Tables tables) {
    SchnorrClaim claim;
    if (!schnorr_load_var(&claim, item)) return verdict_malformed;
    const Jacobian sum = combine_var(claim.s, fr_neg(claim.challenge), claim.key, tables);
    const Affine nonce = point_to_affine(sum);
    return !point_is_infinity(sum) && fe_equal(nonce.x, claim.r) && !fe_is_odd(nonce.y) ? verdict_valid
                                                                                        : verdict_invalid;
}

/// Writes the key and address only if the verdict is valid.
FN u8 recover_var(GLOBAL RecoveredRecord* out, GLOBAL const RecoveryRecord* item, Tables tables) {
    Fr r, s;
    if (!signature_scalar_load_var(&r, item->signature) || !signature_scalar_load_var(&s, item->signature + 32))
        return verdict_malformed;
    if (item->reject_high_s != 0 && fr_int_is_high(fr_to_int(s))) return verdict_invalid;
    Fe x;
    Affine nonce;
    const bool has_x =
        item->recovery_id < 2 ? coordinate_load(&x, item->signature) : coordinate_load_plus_n(&x, item->signature);
    if (!has_x || !affine_lift_var(&nonce, x, (item->recovery_id & 1) != 0)) return verdict_invalid;

    const Fr r_inverse = fr_invert(r);
    const Jacobian sum =
        combine_var(fr_neg(fr_mul(scalar_load(item->message), r_inverse)), fr_mul(s, r_inverse), nonce, tables);
    if (point_is_infinity(sum)) return verdict_invalid;
    const Affine key = point_to_affine(sum);
    fe_store(out->key, key.x);
    fe_store(out->key + 32, key.y);
    if (item->wants_address != 0) keccak256(out->address, sizeof out->address, out->key, sizeof out->key);
    return verdict_valid;
}

OCCUPANCY(128, 4)
KERNEL void verify_ecdsa(Lane lane, GLOBAL u8* verdicts, GLOBAL const EcdsaRecord* items, u32 count,
                         GLOBAL Multiple* scratch, GLOBAL const Affine* generator, u32 width) {
    const u32 i = lane_number(lane);
    if (i < count) verdicts[i] = ecdsa_verdict_var(items + i, lane_tables(lane, scratch, generator, width));
}

OCCUPANCY(128, 4)
KERNEL void verify_schnorr(Lane lane, GLOBAL u8* verdicts, GLOBAL const SchnorrRecord* items, u32 count,
                           GLOBAL Multiple* scratch, GLOBAL const Affine* generator, u32 width) {
    const u32 i = lane_number(lane);
    if (i < count) verdicts[i] = schnorr_verdict_var(items + i, lane_tables(lane, scratch, generator, width));
}

OCCUPANCY(128, 4)
KERNEL void recover_keys(Lane lane, GLOBAL RecoveredRecord* results, GLOBAL const RecoveryRecord* items, u32 count,
                         GLOBAL Multiple* scratch, GLOBAL const Affine* generator, u32 width) {
    const u32 i = lane_number(lane);
    if (i < count)
        results[i].verdict = recover_var(results + i, items + i, lane_tables(lane, scratch, generator, width));
}
