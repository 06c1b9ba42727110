// Multiples of a public point by doubling and adding alone, so they hold outside the subgroup too.
#pragma once

#include "ec/point.h"

/// Stores (first + 1)·p to (first + count)·p, with one inversion. Only the low `bits` bits of `first` count. `scratch`
/// has 2·count elements.
FN void store_multiples_var(GLOBAL Affine* entries, GLOBAL Fe* scratch, Affine p, u32 first, u32 bits, u32 count) {
    Jacobian sum = point_infinity();
    NO_UNROLL
    for (u32 bit = bits; bit-- > 0;) {
        sum = point_double_outline(sum);
        if ((first >> bit & 1) != 0) sum = point_add_affine_outline_var(sum, p);
    }
    for (u32 i = 0; i < count; i++) {
        sum = point_add_affine_outline_var(sum, p);
        entries[i] = affine(sum.x, sum.y);
        scratch[i] = sum.z;
    }
    fe_invert_all(scratch, scratch + count, count, 1);
    for (u32 i = 0; i < count; i++) entries[i] = affine_scale(entries[i].x, entries[i].y, scratch[i]);
}
