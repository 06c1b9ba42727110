// What comes before the sums over xext_fft. windows.h has the method and the layouts.
#pragma once

#include "ec/multiples.h"
#include "field/bits.h"
#include "field/elements.h"
#include "msm/records.h"
#include "protocols/kzg/fk20/windows.h"

/// A lane fills 2^run_bits entries, from entry `first` of the table on. `scratch` has two elements for each.
KERNEL void fill_table(Lane lane, GLOBAL Affine* table, GLOBAL Fe* scratch, GLOBAL const Affine* xext_fft, u64 first,
                       u32 width, u32 run_bits, u32 k_bits, u32 l_bits, u32 lanes) {
    if (lane_number(lane) >= lanes) return;
    const u64 offset = (u64)lane_number(lane) << run_bits, entry = first + offset;
    const Affine base = xext_fft[base_place((u32)(entry >> (width - 1)), k_bits, l_bits)];
    store_multiples_var(table + entry, scratch + 2 * offset, base, (u32)entry, width - 1, 1U << run_bits);
}

/// The table's bases, as xext_fft[i][j].
KERNEL void read_table(Lane lane, GLOBAL Affine* xext_fft, GLOBAL const Affine* table, u32 width, u32 k_bits,
                       u32 l_bits) {
    const u32 place = lane_number(lane), i = place >> (k_bits + 1), j = low_bits(place, k_bits + 1);
    if (i < 1U << l_bits) xext_fft[place] = table[(u64)(j << l_bits | i) << (width - 1)];
}

/// Splits factor·tc_fft[row][i][j] into scalars[row][j][i].
KERNEL void split_coefficients(Lane lane, GLOBAL SplitScalar* scalars, GLOBAL const Fr* tc_fft, GLOBAL const Fr* factor,
                               u32 k_bits, u32 l_bits, u32 count) {
    const u32 place = lane_number(lane), row = place - low_bits(place, k_bits + l_bits + 1);
    const u32 j = low_bits(place >> l_bits, k_bits + 1), i = low_bits(place, l_bits);
    if (place >= count) return;
    scalars[place] = split_scalar(fr_to_bits(fr_mul(tc_fft[row | i << (k_bits + 1) | j], element_import(*factor, 0))));
}

/// The terms of all partial sums, `count` in all, as a list for msm/pairs.h.
KERNEL void list_window_terms(Lane lane, GLOBAL Entry* entries, GLOBAL u32* length, GLOBAL const SplitScalar* scalars,
                              u32 width, u32 windows, u32 rows, u32 k_bits, u32 l_bits, u32 count) {
    const u32 place = lane_number(lane), i = low_bits(place, l_bits);
    if (place == 0) *length = count;
    if (place >= count) return;
    const PartialSum own = partial_sum(place >> l_bits, windows, rows, k_bits);
    GLOBAL const SplitScalar* scalar = scalars + (own.sum << l_bits | i);
    const i32 digit = partial_digit(own, scalar, width);
    const u32 point = digit == 0 ? (u32)no_point : (u32)partial_entry(own, i, digit, width, l_bits);
    const Entry entry = {place >> l_bits, 2 * point + (u32)((digit < 0) != (scalar->negative[own.part] != 0))};
    entries[place] = entry;
}
