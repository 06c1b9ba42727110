// Recurrences down the columns of `count` elements in rows of `width`, the last of which may be short.
//
// A lane takes a run of `scan_run` rows of one column. `total_runs` gives each run's total. The totals are the next
// level, with the same recurrence but for z, which is raised to the power `scan_run`. That level's scan gives the state
// with which `scan_runs` enters each run. All levels are in the caller's form.
#pragma once

#include "field/elements.h"
#include "poly/codes.h"

/// Returns the state after a lane's run. If `writes`, each element of `out` gets the state before that of `in`.
FN Fr follow_run(Fr state, u64 number, bool writes, GLOBAL Fr* out, GLOBAL const Fr* in, GLOBAL const Fr* point,
                 u64 count, u64 width, u32 level, u32 recurrence, u32 montgomery) {
    const u64 first = number / width * scan_run * width + number % width;
    const Fr z = recurrence == scan_horner
                     ? fr_power_step(element_import(*point, montgomery), level * scan_run_bits, fr_one())
                     : fr_one();
    NO_UNROLL
    for (u32 step = 0; step < scan_run; step++) {
        const u64 i = first + (recurrence == scan_product ? step : scan_run - 1 - step) * width;
        if (i >= count) continue;
        const Fr a = element_in_range(in[i]);
        if (writes) out[i] = state;
        if (recurrence == scan_product)
            state = fr_mul(state, element_import(a, montgomery));
        else
            state = fr_add(recurrence == scan_horner ? fr_mul(state, z) : state, a);
    }
    return state;
}

FN Fr first_state(u32 recurrence, u32 montgomery) {
    return recurrence == scan_product ? element_export(fr_one(), montgomery) : fr_zero();
}

/// `totals` has `runs` elements, a multiple of `width`.
KERNEL void total_runs(Lane lane, GLOBAL Fr* totals, u32 runs, GLOBAL const Fr* in, GLOBAL const Fr* point, u64 count,
                       u64 width, u32 level, u32 recurrence, u32 montgomery) {
    const u32 run = lane_number(lane);
    if (run >= runs) return;
    totals[run] = follow_run(first_state(recurrence, montgomery), run, false, totals, in, point, count, width, level,
                             recurrence, montgomery);
}

/// `states` has `runs` elements, and is not read if there is one run a column. `out` may be `in`.
KERNEL void scan_runs(Lane lane, GLOBAL Fr* out, GLOBAL const Fr* states, u32 runs, GLOBAL const Fr* in,
                      GLOBAL const Fr* point, u64 count, u64 width, u32 level, u32 recurrence, u32 montgomery) {
    const u32 run = lane_number(lane);
    if (run >= runs) return;
    Fr state = first_state(recurrence, montgomery);
    if (runs != width) state = states[run];
    follow_run(state, run, true, out, in, point, count, width, level, recurrence, montgomery);
}
