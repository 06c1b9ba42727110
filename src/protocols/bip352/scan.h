// BIP-352's receiving side. Tweaks, outputs and a wallet's spend key are public; its scan key, and all that follows
// from it, is secret. A lane does one item, with a table of its own in `scratch`; `generator` is the table of
// ec/secret_multiply.h.
#pragma once

#include "protocols/bip352/tweaks.h"

/// B + label·G, or B + L for a label that is a point. `label` is zero for that, and for a plain key.
typedef struct {
    Affine point;
    Fr label;
} SpendKey;

STATIC_ASSERT(spend_key_fits, sizeof(SpendKey) == spend_key_bytes);
STATIC_ASSERT(group_fits, 3 * sizeof(Fe) <= scan_entry_bytes);
STATIC_ASSERT(probe_fits, (int)probe_fingerprints <= (int)least_scan_entries);
STATIC_ASSERT(scan_entries_fit,
              sizeof(Multiple) == scan_entry_bytes && (int)secret_multiples <= (int)least_scan_entries);

/// The hash of what it has taken and a big-endian number, modulo n.
OUTLINE Fr scalar_after_number(Sha256 hash, u32 number) {
    NO_UNROLL
    for (u32 i = 0; i < 4; i++) sha256_append(&hash, number << 8 * i & 0xff000000, 1);
    return scalar_from_digest(sha256_finish(hash));
}

/// The input has a fixed length, so one compression without padding makes a pseudorandom function.
OUTLINE void fingerprint_store(GLOBAL u8* bytes, GLOBAL const u8* scan_secret, Fe coordinate) {
    const FeInt number = fe_to_int(coordinate);
    Sha256Block block;
    UNROLL
    for (u32 i = 0; i < 8; i++) {
        block.word[i] = sha256_word(scan_secret + (u64)4 * i);
        block.word[8 + i] = number.word[i];
    }
    const Sha256State digest = sha256_compress(label_table_state(), block);
    UNROLL
    for (u32 i = 0; i < fingerprint_bytes; i++) bytes[i] = (u8)(digest.word[i / 4] >> 8 * (i % 4));
}

OUTLINE u8 make_spend_key(GLOBAL SpendKeyResult* result, GLOBAL SpendKey* keys, GLOBAL const SpendKeyRequest* item,
                          GLOBAL const Affine* generator) {
    SpendKey key;
    Affine given = affine_infinity();
    const bool on_curve = read_key_var(&key.point, item->spend_key) &&
                          (item->label_kind != label_point || read_key_var(&given, item->label_point));
    key.label = fr_zero();
    if (!on_curve) {
        key.point = affine_infinity();
    } else if (item->label_kind != label_none) {
        Jacobian label = point_from_affine_secretly(given);
        if (item->label_kind == label_number) {
            Sha256 hash = bip352_label_hash();
            sha256_absorb(&hash, item->scan_secret, 32);
            key.label = scalar_after_number(hash, item->label);
            label = point_multiply_generator(key.label, generator);
        }
        key.point = point_to_affine(point_add_complete_outline(label, key.point));
    }
    keys[item->place] = key;
    fingerprint_store(result->x, item->scan_secret, key.point.x);
    fingerprint_store(result->y, item->scan_secret, key.point.y);
    Fr scan;
    return secret_verdict(secret_load(&scan, item->scan_secret), on_curve);
}

/// The BIP's t_k.
OUTLINE Fr shared_scalar(GLOBAL const u8* scan_secret, Affine tweak, u32 k, GLOBAL Multiple* table) {
    const Affine product = point_to_affine(point_multiply_secret(fr_to_int(scalar_load(scan_secret)), tweak, table));
    compressed_store((GLOBAL u8*)table, product);
    Sha256 hash = bip352_shared_secret_hash();
    sha256_absorb(&hash, (GLOBAL const u8*)table, 33);
    return scalar_after_number(hash, k);
}

/// `xs` has the Jacobian x of `count` points, then their z, and space for as many more. Makes the x affine, and zero
/// for infinity.
OUTLINE void normalise_xs(GLOBAL Fe* xs, u32 count) {
    GLOBAL Fe* zs = xs + count;
    fe_invert_all(zs, zs + count, count, 1);
    NO_UNROLL
    for (u32 j = 0; j < count; j++) xs[j] = fe_power_step(zs[j], 1, xs[j]);
}

/// Leaves the x of base + keys[j] in xs[j], for a group of up to `spend_key_group`: 11 M + 6 S each, and one inversion.
/// `xs` has space for 3·count elements.
OUTLINE void derive_xs(GLOBAL Fe* xs, Jacobian base, GLOBAL const SpendKey* keys, u32 count) {
    NO_UNROLL
    for (u32 j = 0; j < count; j++) {
        const Jacobian sum = point_add_complete_outline(base, keys[j].point);
        xs[j] = sum.x;
        xs[count + j] = sum.z;
    }
    normalise_xs(xs, count);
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

/// An output O is t·G + K for a spend key K just if K is ±O − t·G, which has the x of t·G ∓ O. So has −K, so a
/// fingerprint that is found names only a candidate. An output that is off the curve counts as infinity.
OUTLINE void probe_row(GLOBAL ProbeResult* result, GLOBAL const ProbeRequest* item, GLOBAL Multiple* table,
                       GLOBAL const Affine* generator) {
    const u32 count = 2 * item->count;
    if (count == 0) return;
    Affine point;
    coordinate_load(&point.x, item->tweak);
    coordinate_load(&point.y, item->tweak + 32);
    const Jacobian base = point_multiply_generator(shared_scalar(item->scan_secret, point, item->k, table), generator);
    GLOBAL Fe* xs = (GLOBAL Fe*)table;
    NO_UNROLL
    for (u32 j = 0; j < count; j++) {
        Fe x;
        if (j % 2 != 0)
            point.y = fe_neg(point.y);
        else if (!coordinate_load(&x, item->outputs[j / 2]) || !affine_lift_var(&point, x, false))
            point = affine_infinity();
        const Jacobian sum = point_add_complete_outline(base, point);
        xs[j] = sum.x;
        xs[count + j] = sum.z;
    }
    normalise_xs(xs, count);
    NO_UNROLL
    for (u32 j = 0; j < count; j++) fingerprint_store(result->fingerprints[j], item->scan_secret, xs[j]);
}

/// `width` is 8, 32 or 64: see OutputsRequest.
OUTLINE void derived_store(GLOBAL u8* result, u32 width, Fe x, Fr offset) {
    result[0] = secret_verdict(true, !fe_is_zero(x));
    if (width == 8) {
        const FeInt number = fe_to_int(x);
        UNROLL
        for (u32 i = 0; i < 8; i++) result[1 + i] = (u8)(number.word[7 - i / 4] >> (24 - 8 * (i % 4)));
        return;
    }
    fe_store(result + 1, x);
    if (width == 64) fr_store(result + 33, offset);
}

OUTLINE void derive_row(GLOBAL u8* results, u32 width, GLOBAL const OutputsRequest* item, GLOBAL const SpendKey* keys,
                        u32 key_count, GLOBAL Multiple* table, GLOBAL const Affine* generator) {
    const u64 step = 1 + width;
    Affine tweak;
    if (!read_key_var(&tweak, item->tweak)) {
        // Unrolled by NVIDIA's OpenCL 580, this writes a uniform register that the warp's other lanes still need.
        NO_UNROLL
        for (u32 j = 0; j < key_count; j++) results[j * step] = verdict_malformed;
        return;
    }
    const Fr t = shared_scalar(item->scan_secret, tweak, item->k, table);
    const Jacobian base = point_multiply_generator(t, generator);
    GLOBAL Fe* xs = (GLOBAL Fe*)table;
    NO_UNROLL
    for (u32 j = 0; j < key_count; j++) {
        if (j % spend_key_group == 0) derive_xs(xs, base, keys + j, group_from(j, key_count));
        derived_store(results + j * step, width, xs[j % spend_key_group], fr_add(t, keys[j].label));
    }
}

/// Malformed: the scan key is out of range. Invalid: the spend key or the label is no point.
KERNEL void make_spend_keys(Lane lane, GLOBAL SpendKeyResult* results, GLOBAL const SpendKeyRequest* items, u32 count,
                            GLOBAL SpendKey* keys, GLOBAL const Affine* generator) {
    const u32 i = lane_number(lane);
    if (i < count) results[i].verdict = make_spend_key(results + i, keys, items + i, generator);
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

/// The tweaks are points of the curve. A lane has `least_scan_entries` of scratch.
OCCUPANCY(128, 4)
KERNEL void probe_rows(Lane lane, GLOBAL ProbeResult* results, GLOBAL const ProbeRequest* items, u32 count,
                       GLOBAL Multiple* scratch, GLOBAL const Affine* generator) {
    const u64 i = lane_number(lane);
    if (i >= count) return;
    probe_row(results + i, items + i, scratch + i * least_scan_entries, generator);
    results[i].verdict = verdict_valid;
    wipe_stack();
}

/// A lane takes `lane_keys` spend keys, or as many as are left. Malformed: the tweak is no point. Invalid: the output
/// is infinity.
OCCUPANCY(128, 4)
KERNEL void derive_outputs(Lane lane, GLOBAL u8* results, GLOBAL const OutputsRequest* items, u32 count,
                           GLOBAL Multiple* scratch, u32 entries, GLOBAL const Affine* generator,
                           GLOBAL const SpendKey* keys, u32 key_count, u32 lane_keys, u32 width) {
    const u64 i = lane_number(lane);
    if (i >= count) return;
    const u32 first = items[i].first_spend_key, left = key_count - first;
    derive_row(results + i * lane_keys * (1 + width), width, items + i, keys + first,
               left < lane_keys ? left : lane_keys, scratch + i * entries, generator);
    wipe_stack();
}
