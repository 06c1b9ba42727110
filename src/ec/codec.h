// Scalars and points between their bytes and the kernels' forms. A lane takes one.
#pragma once

#include "ec/compressed.h"
#include "ec/subgroup.h"
#include "field/fr.h"

FN FrInt reverse_scalar_bytes(FrInt n) {
    FrInt reversed;
    UNROLL
    for (u32 i = 0; i < fr_words; i++) {
        const u32 word = n.word[fr_words - 1 - i];
        reversed.word[i] = word << 24 | (word & 0xff00) << 8 | (word >> 8 & 0xff00) | word >> 24;
    }
    return reversed;
}

/// From big-endian to plain, in place. A scalar that is not below r becomes 0, and marks the item of 2^item_bits
/// scalars that it is in.
KERNEL void import_scalars(Lane lane, GLOBAL FrInt* scalars, GLOBAL u8* out_of_range, u32 item_bits, u32 count) {
    const u32 i = lane_number(lane);
    if (i >= count) return;
    const FrInt n = reverse_scalar_bytes(scalars[i]);
    const bool in_range = fr_int_in_range(n);
    scalars[i] = in_range ? n : fr_to_bits(fr_zero());
    if (!in_range) out_of_range[i >> item_bits] = 1;
}

KERNEL void export_scalars(Lane lane, GLOBAL FrInt* scalars, u32 count) {
    const u32 i = lane_number(lane);
    if (i < count) scalars[i] = reverse_scalar_bytes(scalars[i]);
}

enum { decompress_groups = sizeof(Fe) <= 48 ? 3 : 2 };  // the third gains an H200 6% in G1

/// A point that is not valid becomes infinity.
OCCUPANCY(128, decompress_groups)
KERNEL void decompress_points(Lane lane, GLOBAL Affine* points, GLOBAL u8* codes, GLOBAL const u8* bytes, u32 count) {
    const u32 i = lane_number(lane);
    if (i >= count) return;
    Affine p;
    u32 code = affine_decompress_var(&p, bytes + (u64)i * compressed_bytes);
    if (!affine_is_in_subgroup_var(p)) code = point_outside_subgroup;
    points[i] = code == point_valid ? p : affine_infinity();
    codes[i] = (u8)code;
}

KERNEL void compress_points(Lane lane, GLOBAL u8* bytes, GLOBAL const Affine* points, u32 count) {
    const u32 i = lane_number(lane);
    if (i < count) affine_compress_var(bytes + (u64)i * compressed_bytes, points[i]);
}

KERNEL void lift_points(Lane lane, GLOBAL Jacobian* out, GLOBAL const Affine* in, u32 count) {
    const u32 i = lane_number(lane);
    if (i < count) out[i] = point_from_affine(in[i]);
}
