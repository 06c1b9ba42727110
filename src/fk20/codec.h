// Scalars and points between their bytes and the kernels' forms. A lane takes one.
#pragma once

#include "algebra/compressed.h"
#include "algebra/multiples.h"
#include "ntt/bits.h"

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

/// Scott's test for a BLS12 curve, whose r is z⁴ − z² + 1: 126 doublings. The maps φ(x, y) = (β·x, y), for either cube
/// root β ≠ 1, have φ² + φ + 1 = 0 on the whole curve. So z²·p = −φ(p) gives r·p = 0, and assumes nothing of p.
FN bool affine_passes_scott_var(Affine p, u64 z) {
    const u32 words[2] = {(u32)z, (u32)(z >> 32)};
    Jacobian q = point_from_affine(p);
    NO_UNROLL
    for (u32 i = 0; i < 2; i++) {
        const Jacobian product = affine_times_var(affine(q.x, q.y), words, 64);  // see point_scale_var
        q = jacobian(product.x, product.y, fe_mul(product.z, q.z));
    }
    const Affine scaled = affine_scale(fe_mul(p.x, curve_beta()), fe_neg(p.y), q.z);
    return !point_is_infinity(q) && fe_equal(q.y, scaled.y) &&
           (fe_equal(q.x, scaled.x) || fe_equal(q.x, fe_mul(scaled.x, curve_beta())));
}

/// `z` is 0 for a curve of prime order. A point that is not valid becomes infinity.
KERNEL void decompress_points(Lane lane, GLOBAL Affine* points, GLOBAL u8* codes, GLOBAL const u8* bytes, u64 z,
                              u32 count) {
    const u32 i = lane_number(lane);
    if (i >= count) return;
    Affine p;
    u32 code = affine_decompress_var(&p, bytes + (u64)i * compressed_bytes);
    if (z != 0 && !affine_is_infinity(p) && !affine_passes_scott_var(p, z)) code = point_outside_subgroup;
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

/// Makes points affine, and mirrors the low `reversed_bits` of their indices.
KERNEL void normalize_points(Lane lane, GLOBAL Affine* out, GLOBAL const Jacobian* in, u32 reversed_bits, u32 count) {
    const u32 i = lane_number(lane);
    if (i < count) out[i - low_bits(i, reversed_bits) + reverse_bits(i, reversed_bits)] = point_to_affine(in[i]);
}
