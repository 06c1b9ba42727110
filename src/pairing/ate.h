// Products of optimal ate pairings on a BN or BLS12 curve, in a module over G2. Points must be valid, and are public.
#pragma once

#include "pairing/final_exponentiation.h"
#include "pairing/miller.h"
#include "runtime/verdicts.h"

/// A lane stores the lines of one point.
KERNEL void prepare_points(Lane lane, GLOBAL Line* lines, GLOBAL const Affine* points, u32 count) {
    const u32 i = lane_number(lane);
    if (i < count) prepare_lines(lines + (u64)i * pairing_lines, points[i]);
}

/// A lane takes the pairs from starts[i] to starts[i + 1], and has lines for `most_own` unprepared points in `scratch`.
/// `g1` is overwritten.
KERNEL void miller_loops(Lane lane, GLOBAL Fp12* values, GLOBAL G1Point* g1, GLOBAL const u32* partners,
                         GLOBAL const u32* starts, GLOBAL const Line* prepared, GLOBAL const Affine* unprepared,
                         GLOBAL Line* scratch, u32 most_own, u32 count) {
    const u32 i = lane_number(lane);
    if (i >= count) return;
    GLOBAL Line* own = scratch + (u64)i * most_own * pairing_lines;
    const u32 first = starts[i], end = starts[i + 1];
    for (u32 j = first, used = 0; j < end; j++) {
        g1[j] = line_argument(g1[j], (partners[j] & partner_negated) != 0);
        if ((partners[j] & partner_unprepared) != 0)
            prepare_lines(own + used++ * pairing_lines, unprepared[partners[j] >> partner_shift]);
    }
    const Pairs pairs = {g1 + first, partners + first, prepared, own, end - first};
    Fp12 f;
    miller_loop(&f, pairs);
    values[i] = f;
}

OUTLINE void multiply_run(PRIVATE Fp12* f, GLOBAL const Fp12* values, u32 first, u32 end) {
    fp12_set_one(f);
    if (first < end) *f = values[first];
    for (u32 i = first + 1; i < end; i++) {
        const Fp12 value = values[i];
        fp12_mul(f, f, &value);
    }
}

/// A lane multiplies the values from starts[i] to starts[i + 1].
KERNEL void multiply_values(Lane lane, GLOBAL Fp12* products, GLOBAL const Fp12* values, GLOBAL const u32* starts,
                            u32 count) {
    const u32 i = lane_number(lane);
    if (i >= count) return;
    Fp12 f;
    multiply_run(&f, values, starts[i], starts[i + 1]);
    products[i] = f;
}

/// A lane finishes product i from the values starts[i] to starts[i + 1]. Its verdict says whether it is 1, and its six
/// coefficients go to `results` as plain numbers. No loop gives 0, so that was never computed, and gets no verdict.
KERNEL void finish_products(Lane lane, GLOBAL u8* verdicts, GLOBAL FeInt* results, GLOBAL const Fp12* values,
                            GLOBAL const u32* starts, u32 count) {
    const u32 i = lane_number(lane);
    if (i >= count) return;
    Fp12 f;
    multiply_run(&f, values, starts[i], starts[i + 1]);
    u32 zeros = 0;
    for (u32 k = 0; k < 6; k++) zeros += (u32)fe_is_zero(f.c[k]);
    if (zeros == 6) return;
    final_exponentiation(&f);
    verdicts[i] = fp12_is_one_var(&f) ? verdict_valid : verdict_invalid;
    for (u32 k = 0; k < 6; k++) results[6 * (u64)i + k] = fe_to_int(f.c[k]);
}
