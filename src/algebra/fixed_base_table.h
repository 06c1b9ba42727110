// Builds the table of fixed_base.h.
#pragma once

#include "algebra/fixed_base.h"

OUTLINE Jacobian point_add_affine_outline_var(Jacobian p, Affine q) { return point_add_affine_var(p, q); }

/// A lane fills `run` entries in a row, by repeated addition and one inversion. `run` divides 2^(width−1).
/// `scratch` has two elements for each entry of the table.
KERNEL void build_fixed_base_table(Lane lane, GLOBAL Affine* table, GLOBAL Fe* scratch, u32 width, u32 run) {
    const u32 first = lane_number(lane) * run, row = first >> (width - 1);
    if (row >= fixed_base_rows(width)) return;

    Jacobian sum = point_from_affine(affine_generator());
    for (u32 i = 0; i < row * width; i++) sum = point_double_outline(sum);
    const Affine base = point_to_affine(sum);

    sum = point_infinity();
    for (u32 bit = width - 1; bit-- > 0;) {
        sum = point_double_outline(sum);
        if ((first >> bit & 1) != 0) sum = point_add_affine_outline_var(sum, base);
    }

    GLOBAL Affine* entries = table + first;
    GLOBAL Fe* z = scratch + 2 * (u64)first;
    for (u32 i = 0; i < run; i++) {
        sum = point_add_affine_outline_var(sum, base);
        entries[i] = affine(sum.x, sum.y);
        z[i] = sum.z;
    }
    fe_invert_all(z, z + run, run, 1);
    for (u32 i = 0; i < run; i++) entries[i] = affine_scale(entries[i].x, entries[i].y, z[i]);
}
