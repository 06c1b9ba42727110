// Multiples of a public point by doubling and adding alone, so they hold outside the subgroup too.
#pragma once

#include "algebra/fr.h"
#include "algebra/point.h"

OUTLINE Jacobian point_add_affine_outline_var(Jacobian p, Affine q) { return point_add_affine_var(p, q); }

/// k·p, for the integer k in the low `bits` bits of the words.
FN Jacobian affine_times_var(Affine p, PRIVATE const u32* k, u32 bits) {
    Jacobian sum = point_infinity();
    NO_UNROLL
    for (u32 bit = bits; bit-- > 0;) {
        sum = point_double_outline(sum);
        if ((k[bit / 32] >> bit % 32 & 1) != 0) sum = point_add_affine_outline_var(sum, p);
    }
    return sum;
}

FN bool affine_is_in_subgroup_var(Affine p) {
    const FrInt r = fr_modulus();
    return point_is_infinity(affine_times_var(p, r.word, fr_bits));
}

/// Stores (first + 1)·p to (first + count)·p, with one inversion. Only the low `bits` bits of `first` count. `scratch`
/// has 2·count elements.
FN void store_multiples_var(GLOBAL Affine* entries, GLOBAL Fe* scratch, Affine p, u32 first, u32 bits, u32 count) {
    Jacobian sum = affine_times_var(p, &first, bits);
    for (u32 i = 0; i < count; i++) {
        sum = point_add_affine_outline_var(sum, p);
        entries[i] = affine(sum.x, sum.y);
        scratch[i] = sum.z;
    }
    fe_invert_all(scratch, scratch + count, count, 1);
    for (u32 i = 0; i < count; i++) entries[i] = affine_scale(entries[i].x, entries[i].y, scratch[i]);
}
