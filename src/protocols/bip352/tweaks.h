// The tweak of a transaction, from its input keys. All of this is public.
#pragma once

#include "protocols/bip352/records.h"
#include "protocols/bip352/tags.h"
#include "protocols/secp256k1/secret_keys.h"

OUTLINE bool read_key_var(PRIVATE Affine* key, GLOBAL const u8* bytes) { return key_load_var(key, bytes); }

FN u8 sum_keys_var(GLOBAL u8* out, GLOBAL const SumRequest* item, GLOBAL Multiple* table) {
    Jacobian sum = point_infinity();
    NO_UNROLL
    for (u32 i = 0; i < item->count; i++) {
        Affine key;
        if ((item->keys[i][0] | 1) != 3 || !read_key_var(&key, item->keys[i])) return verdict_malformed;
        sum = point_add_complete_outline(sum, key);
    }
    if (point_is_infinity(sum)) return verdict_invalid;
    const Affine total = point_to_affine(sum);
    point_store(out, total);
    if (item->is_last == 0) return verdict_valid;

    Sha256 hash = bip352_inputs_hash();
    sha256_absorb(&hash, item->outpoint, sizeof item->outpoint);
    sha256_absorb(&hash, out, 33);
    Fr factor;
    if (!secret_from_int(&factor, digest_as_integer(sha256_finish(hash)))) return verdict_invalid;
    point_store(out, point_to_affine(point_multiply_secret(fr_to_int(factor), total, table)));
    return verdict_valid;
}

OCCUPANCY(128, 4)
KERNEL void sum_input_keys(Lane lane, GLOBAL PointRecord* results, GLOBAL const SumRequest* items, u32 count,
                           GLOBAL Multiple* scratch) {
    const u64 i = lane_number(lane);
    if (i < count) results[i].verdict = sum_keys_var(results[i].point, items + i, scratch + i * window_multiples);
}

KERNEL void read_points(Lane lane, GLOBAL PointRecord* results, GLOBAL const PointRequest* items, u32 count) {
    const u32 i = lane_number(lane);
    if (i >= count) return;
    Affine point;
    const bool on_curve = read_key_var(&point, items[i].key);
    if (on_curve) point_store(results[i].point, point);
    results[i].verdict = on_curve ? verdict_valid : verdict_malformed;
}
