// Transforms over G1, a stage at a time, on `count` points that are arrays of 2^log_size. Nearly all the time goes into
// multiplying points, so a lane finds its own power of the root.
//
// Lanes take items in turn, each with its own `window_multiples` of `tables`. `numbers` has the plain root, before,
// after and scale of a Domain.
#pragma once

#include "ec/butterfly.h"
#include "field/bits.h"
#include "field/elements.h"

/// Leaves the inputs, times their powers of `before`, in bit-reversed order.
KERNEL void spread_points(Lane lane, GLOBAL Jacobian* work, GLOBAL const Affine* in, u32 reversed, u32 count,
                          u32 log_size, GLOBAL const Fr* numbers, GLOBAL Multiple* tables) {
    GLOBAL Multiple* table = tables + lane_number(lane) * window_multiples;
    for (u32 i = lane_number(lane); i < count; i += lane_count(lane)) {
        const u32 place = low_bits(i, log_size), j = reversed != 0 ? reverse_bits(place, log_size) : place;
        work[i - place + reverse_bits(j, log_size)] =
            point_scale_var(point_from_affine(in[i]), fr_power_var(element_import(numbers[1], 0), j), table);
    }
}

/// Joins transforms of size 2^done in pairs. Neighbouring lanes take the same root, so that they skip the root 1
/// together.
KERNEL void join_points(Lane lane, GLOBAL Jacobian* work, u32 done, u32 count, u32 log_size, GLOBAL const Fr* numbers,
                        GLOBAL Multiple* tables) {
    GLOBAL Multiple* table = tables + lane_number(lane) * window_multiples;
    const u32 pairs = count >> (done + 1);
    for (u32 i = lane_number(lane); i < count / 2; i += lane_count(lane)) {
        const u32 k = i / pairs, even = (i % pairs << (done + 1)) + k, odd = even + (1U << done);
        const Jacobian q =
            point_scale_var(work[odd], fr_power_var(element_import(numbers[0], 0), k << (log_size - done - 1)), table);
        work[odd] = point_add_either_var(work[even], q, true);
        work[even] = point_add_either_var(work[even], q, false);
    }
}

/// Leaves the outputs, times their factors, in their order.
KERNEL void gather_points(Lane lane, GLOBAL Jacobian* out, GLOBAL const Jacobian* work, u32 reversed, u32 count,
                          u32 log_size, GLOBAL const Fr* numbers, GLOBAL Multiple* tables) {
    GLOBAL Multiple* table = tables + lane_number(lane) * window_multiples;
    for (u32 i = lane_number(lane); i < count; i += lane_count(lane)) {
        const u32 place = low_bits(i, log_size), k = reversed != 0 ? reverse_bits(place, log_size) : place;
        const Fr factor = fr_mul(element_import(numbers[3], 0), fr_power_var(element_import(numbers[2], 0), k));
        out[i] = point_scale_var(work[i - place + k], factor, table);
    }
}
