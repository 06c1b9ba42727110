// The stages of FK20 that only move data. A polynomial has n = k·l coefficients; k = 2^k_bits and l = 2^l_bits.
// Arrays are [i][j] for i < l and j < 2k, and a lane writes one element.
#pragma once

#include "ec/point.h"
#include "field/bits.h"
#include "field/fr.h"

/// xext[i][j] = setup[n − 1 − i − l·(j + 1)] for j < k − 1, and infinity beyond.
KERNEL void extend_setup(Lane lane, GLOBAL Affine* xext, GLOBAL const Affine* setup, u32 k_bits, u32 l_bits) {
    const u32 place = lane_number(lane), n = 1U << (k_bits + l_bits);
    const u32 i = place >> (k_bits + 1), j = low_bits(place, k_bits + 1);
    if (place >= 2 * n) return;
    Affine point = affine_infinity();
    if (j + 1 < 1U << k_bits) point = setup[n - 1 - i - ((j + 1) << l_bits)];
    xext[place] = point;
}

/// tc[i][0] = f[n − 1 − i], tc[i][j] = f[l·(j − k) − 1 − i] for j ≥ k + 2, and 0 between.
KERNEL void toeplitz_coefficients(Lane lane, GLOBAL Fr* tc, GLOBAL const Fr* polynomials, u32 k_bits, u32 l_bits,
                                  u32 count) {
    const u32 place = lane_number(lane), k = 1U << k_bits, row = place >> (k_bits + l_bits + 1);
    const u32 i = low_bits(place >> (k_bits + 1), l_bits), j = low_bits(place, k_bits + 1);
    if (place >= count) return;
    GLOBAL const Fr* f = polynomials + (row << (k_bits + l_bits));
    Fr value = fr_zero();
    if (j == 0 || j >= k + 2) value = f[((j == 0 ? k : j - k) << l_bits) - 1 - i];
    tc[place] = value;
}

/// h is hext with the upper half of each row at infinity.
KERNEL void clear_upper_halves(Lane lane, GLOBAL Jacobian* points, u32 k_bits, u32 count) {
    const u32 place = lane_number(lane);
    if (place < count && (place >> k_bits & 1) != 0) points[place] = point_infinity();
}
