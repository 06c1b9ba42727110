// Builds the table of fixed_base.h.
#pragma once

#include "ec/fixed_base.h"
#include "ec/multiples.h"

/// A lane fills `run` entries in a row, by repeated addition and one inversion. `run` divides 2^(width−1).
/// `scratch` has two elements for each entry of the table.
KERNEL void build_fixed_base_table(Lane lane, GLOBAL Affine* table, GLOBAL Fe* scratch, u32 width, u32 run) {
    const u32 first = lane_number(lane) * run, row = first >> (width - 1);
    if (row >= fixed_base_rows(width)) return;

    Jacobian sum = point_from_affine(affine_generator());
    for (u32 i = 0; i < row * width; i++) sum = point_double_outline(sum);
    store_multiples_var(table + first, scratch + 2 * (u64)first, point_to_affine(sum), first, width - 1, run);
}
