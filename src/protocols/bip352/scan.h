// BIP-352's receiving side. Tweaks, outputs and a wallet's spend key are public; its scan key, and all that follows
// from it, is secret. A lane does one item, with a table of its own in `scratch`; `generator` is the table of
// ec/secret_multiply.h.
#pragma once

#include "protocols/bip352/tweaks.h"

/// B + label·G. A wallet has an array of them: first the plain one, whose label is zero.
typedef struct {
    Affine point;
    Fr label;
} SpendKey;

STATIC_ASSERT(spend_key_fits, sizeof(SpendKey) == spend_key_bytes);
STATIC_ASSERT(group_fits, 3 * sizeof(Fe) <= scan_entry_bytes);
STATIC_ASSERT(scan_entries_fit,
              sizeof(Multiple) == scan_entry_bytes && (int)secret_multiples <= (int)least_scan_entries);

/// The hash of what it has taken and a big-endian number, modulo n.
OUTLINE Fr scalar_after_number(Sha256 hash, u32 number) {
    NO_UNROLL
    for (u32 i = 0; i < 4; i++) sha256_append(&hash, number << 8 * i & 0xff000000, 1);
    return scalar_from_digest(sha256_finish(hash));
}

OUTLINE u8 make_spend_key(GLOBAL SpendKey* keys, GLOBAL const SpendKeyRequest* item, GLOBAL const Affine* generator) {
    SpendKey key;
    if (!read_key_var(&key.point, item->spend_key)) return verdict_invalid;
    key.label = fr_zero();
    if (item->has_label != 0) {
        Sha256 hash = bip352_label_hash();
        sha256_absorb(&hash, item->scan_secret, 32);
        key.label = scalar_after_number(hash, item->label);
        key.point =
            point_to_affine(point_add_complete_outline(point_multiply_generator(key.label, generator), key.point));
    }
    keys[item->place] = key;
    Fr scan;
    return secret_verdict(secret_load(&scan, item->scan_secret), true);
}

/// The BIP's t_k.
OUTLINE Fr shared_scalar(GLOBAL const u8* scan_secret, Affine tweak, u32 k, GLOBAL Multiple* table) {
    const Affine product = point_to_affine(point_multiply_secret(fr_to_int(scalar_load(scan_secret)), tweak, table));
    compressed_store((GLOBAL u8*)table, product);
    Sha256 hash = bip352_shared_secret_hash();
    sha256_absorb(&hash, (GLOBAL const u8*)table, 33);
    return scalar_after_number(hash, k);
}

/// Leaves the x of base + keys[j] in xs[j], for a group of up to `spend_key_group`: 11 M + 6 S each, and one inversion.
/// `xs` has space for 3·count elements.
OUTLINE void derive_xs(GLOBAL Fe* xs, Jacobian base, GLOBAL const SpendKey* keys, u32 count) {
    GLOBAL Fe* zs = xs + count;
    NO_UNROLL
    for (u32 j = 0; j < count; j++) {
        const Jacobian sum = point_add_complete_outline(base, keys[j].point);
        xs[j] = sum.x;
        zs[j] = sum.z;
    }
    fe_invert_all(zs, zs + count, count, 1);
    NO_UNROLL
    for (u32 j = 0; j < count; j++) xs[j] = fe_power_step(zs[j], 1, xs[j]);
}

FN u32 group_from(u32 first, u32 count) {
    return count - first < spend_key_group ? count - first : (u32)spend_key_group;
}

/// Valid if, for k = 0, the key of some spend key begins with one of the prefixes.
OUTLINE u8 scan_row(GLOBAL const u8* scan_secret, GLOBAL const u8* tweak, GLOBAL const u64* prefixes, u32 outputs,
                    GLOBAL const SpendKey* keys, u32 key_count, GLOBAL Multiple* table,
                    GLOBAL const Affine* generator) {
    if (outputs == 0) return verdict_invalid;
    Affine point;
    coordinate_load(&point.x, tweak);
    coordinate_load(&point.y, tweak + 32);
    const Jacobian base = point_multiply_generator(shared_scalar(scan_secret, point, 0, table), generator);
    GLOBAL Fe* xs = (GLOBAL Fe*)table;
    Limb found = 0;
    const Limb zero = unknown_zero();
    for (u32 first = 0; first < key_count; first += spend_key_group) {
        derive_xs(xs, base, keys + first, group_from(first, key_count));
        for (u32 j = 0; j < group_from(first, key_count); j++) {
            const FeInt x = fe_to_int(xs[j]);
            const u64 prefix = (u64)x.word[7] << 32 | x.word[6];
            for (u32 i = 0; i < outputs; i++) found |= secret_mask_with(zero, prefixes[i] == prefix);
        }
    }
    return secret_verdict(true, found != 0);
}

OUTLINE u8 derive_group(GLOBAL DerivedOutput* outputs, GLOBAL const OutputsRequest* item, GLOBAL const SpendKey* keys,
                        u32 key_count, GLOBAL Multiple* table, GLOBAL const Affine* generator) {
    Affine tweak;
    if (!read_key_var(&tweak, item->tweak)) return verdict_malformed;
    const Fr t = shared_scalar(item->scan_secret, tweak, item->k, table);
    const u32 count = group_from(item->first_spend_key, key_count);
    keys += item->first_spend_key;
    GLOBAL Fe* xs = (GLOBAL Fe*)table;
    derive_xs(xs, point_multiply_generator(t, generator), keys, count);
    NO_UNROLL
    for (u32 j = 0; j < count; j++) {
        fe_store(outputs[j].key, xs[j]);
        fr_store(outputs[j].offset, fr_add(t, keys[j].label));
    }
    return secret_verdict(true, !fe_is_zero(xs[0]));
}

/// Malformed: the scan key is out of range. Invalid: the spend key is no point.
KERNEL void make_spend_keys(Lane lane, GLOBAL u8* verdicts, GLOBAL const SpendKeyRequest* items, u32 count,
                            GLOBAL SpendKey* keys, GLOBAL const Affine* generator) {
    const u32 i = lane_number(lane);
    if (i < count) verdicts[i] = make_spend_key(keys, items + i, generator);
    wipe_stack();
}

/// Row r has a point of the curve as the 64 bytes x, y, and the prefixes from starts[r] up to starts[r + 1].
OCCUPANCY(128, 4)
KERNEL void scan_rows(Lane lane, GLOBAL u8* verdicts, GLOBAL const RowRequest* items, u32 count,
                      GLOBAL Multiple* scratch, u32 entries, GLOBAL const Affine* generator,
                      GLOBAL const SpendKey* keys, u32 key_count, GLOBAL const u8* tweaks, GLOBAL const u32* starts,
                      GLOBAL const u64* prefixes) {
    const u64 i = lane_number(lane);
    if (i >= count) return;
    const u64 row = items[i].row;
    verdicts[i] = scan_row(items[i].scan_secret, tweaks + 64 * row, prefixes + starts[row],
                           starts[row + 1] - starts[row], keys, key_count, scratch + i * entries, generator);
    wipe_stack();
}

/// Invalid: the first key of the group is infinity.
OCCUPANCY(128, 4)
KERNEL void derive_outputs(Lane lane, GLOBAL u8* results, GLOBAL const OutputsRequest* items, u32 count,
                           GLOBAL Multiple* scratch, u32 entries, GLOBAL const Affine* generator,
                           GLOBAL const SpendKey* keys, u32 key_count, u32 result_bytes) {
    const u64 i = lane_number(lane);
    if (i >= count) return;
    GLOBAL u8* result = results + i * result_bytes;
    result[0] =
        derive_group((GLOBAL DerivedOutput*)(result + 1), items + i, keys, key_count, scratch + i * entries, generator);
    wipe_stack();
}
