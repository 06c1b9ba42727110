// From hext_fft to h_fft without h. docs/fk20.md derives it.
//
// The map is a cyclic convolution of length 2k = 2^size_bits. Each split halves the blocks of a row: after `done` of
// them, block b is the remainder modulo X^m − ω^(−t·m), where m = 2k/2^done and t is b with its bits mirrored. The
// blocks are then multiplied term by term, and merged again. A lane has `window_multiples` of `tables`. `root` is
// ω, plain.
#pragma once

#include "ec/butterfly.h"
#include "ec/small_sum.h"
#include "field/bits.h"
#include "field/elements.h"
#include "protocols/kzg/fk20/sizes.h"

STATIC_ASSERT(terms_fit, sizeof(Term) <= term_coordinates * sizeof(Fe));

/// The exponent may have wrapped below 0.
FN Fr root_power_var(GLOBAL const Fr* root, u32 exponent, u32 size_bits) {
    return fr_power_var(element_import(*root, 0), low_bits(exponent, size_bits));
}

/// Splits the blocks after `done` splits, or undoes that and doubles them. A lane takes one of the count/2 pairs, and
/// neighbours take the same block in different rows, so that they skip the factor 1 together. Those come last,
/// where they keep no other group from a multiprocessor of its own.
KERNEL void cross_halves(Lane lane, GLOBAL Jacobian* points, u32 done, u32 merges, u32 count, u32 size_bits,
                         GLOBAL const Fr* root, GLOBAL Multiple* tables) {
    if (lane_number(lane) >= count / 2) return;
    const u32 own = count / 2 - 1 - lane_number(lane), half_bits = size_bits - done - 1, pairs = count >> (done + 1);
    GLOBAL Multiple* table = tables + (u64)own * window_multiples;
    const u32 block = own / pairs, row = own % pairs >> half_bits, exponent = reverse_bits(block, done) << half_bits;
    const Fr factor = root_power_var(root, merges != 0 ? exponent : 0 - exponent, size_bits);
    GLOBAL Jacobian* low = points + (row << size_bits | block << (half_bits + 1) | low_bits(own, half_bits));
    GLOBAL Jacobian* high = low + (1U << half_bits);

    if (merges == 0) *high = point_scale_var(*high, factor, table);
    const Jacobian difference = point_add_either_var(*low, *high, true);
    *low = point_add_either_var(*low, *high, false);
    *high = difference;
    if (merges != 0) *high = point_scale_var(*high, factor, table);
}

/// In a block of m points, point b adds 4·ω^(t·d)/(m·(1 − ω^(2^done·d))) times itself to point a, if d = a − b is odd.
/// A lane makes that factor for one block and one d, at place d of the block, and that for d − m just before it.
KERNEL void list_factors(Lane lane, GLOBAL Fr* factors, u32 done, u32 size_bits, GLOBAL const Fr* root) {
    const u32 place = 2 * lane_number(lane) + 1, block_bits = size_bits - done, d = low_bits(place, block_bits);
    if (place >> size_bits != 0) return;
    const u32 t = reverse_bits(place >> block_bits, done);
    Fr divisor = fr_sub(fr_one(), root_power_var(root, d << done, size_bits));
    for (u32 i = 0; i < block_bits; i++) divisor = fr_double(divisor);
    factors[place] = fr_mul(fr_double(fr_double(root_power_var(root, t * d, size_bits))), fr_invert(divisor));
    factors[place - 1] = fr_mul(factors[place], root_power_var(root, 0 - (t << block_bits), size_bits));
}

/// A lane makes products[j][a] for one of `count` points a: the sum of up to `each` terms, from b = 2·j·each on, which
/// share their doublings. It has as many of `terms`.
KERNEL void multiply_blocks(Lane lane, GLOBAL Jacobian* products, GLOBAL const Jacobian* points,
                            GLOBAL const Fr* factors, u32 block_bits, u32 count, u32 size_bits, u32 each,
                            GLOBAL Term* terms) {
    const u32 own = lane_number(lane), place = own % count, a = low_bits(place, block_bits);
    const u32 first = 2 * each * (own / count) + (~a & 1);
    if (first >= 1U << block_bits) return;
    SmallSum sum = small_sum_begin(terms + (u64)own * each);
    for (u32 b = first; b < first + 2 * each && b >> block_bits == 0; b += 2) {
        const Fr factor = factors[low_bits(place - a, size_bits) + low_bits(a - b, block_bits) - (u32)(a < b)];
        const Jacobian point = points[place - a + b];
        if (each == 1)
            products[own] = point_scale_var(point, factor, sum.terms->multiples);
        else if (!point_is_infinity(point))
            small_sum_add_jacobian_var(&sum, factor, point);
    }
    if (each != 1) products[own] = small_sum_take_var(&sum);
}

KERNEL void add_points(Lane lane, GLOBAL Jacobian* sums, GLOBAL const Jacobian* terms, u32 count) {
    const u32 i = lane_number(lane);
    if (i < count) sums[i] = point_add_either_var(sums[i], terms[i], false);
}

/// products[i] = factors[i·step]·points[i], with plain factors.
KERNEL void scale_points(Lane lane, GLOBAL Jacobian* products, GLOBAL const Affine* points, GLOBAL const Fr* factors,
                         u32 step, u32 count, GLOBAL Multiple* tables) {
    const u32 i = lane_number(lane);
    if (i >= count) return;
    products[i] = point_scale_var(point_from_affine(points[i]), element_import(factors[i * step], 0),
                                  tables + (u64)i * window_multiples);
}
