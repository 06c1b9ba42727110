// The last sums of a proof, in which every scalar and point is secret: no branch and no address depends on one.
#pragma once

#include "ec/secret_multiply.h"
#include "protocols/groth16/records.h"
#include "runtime/stack.h"

typedef struct {
    FrInt low, high;
} Seed;

STATIC_ASSERT(seed_fits, sizeof(Seed) == seed_bytes);

OUTLINE void combine_secretly(GLOBAL Affine* sum, GLOBAL FeInt* plain, GLOBAL const Affine* points,
                              GLOBAL const Seed* seeds, u32 products, u32 count, GLOBAL Multiple* table) {
    Jacobian total = point_infinity();
    for (u32 i = 0; i < count; i++) {
        Affine term = points[i];
        if (i < products) {
            const Fr k = fr_add(fr_from_int(seeds[i].low), fr_mul(fr_from_int(seeds[i].high), fr_radix()));
            term = point_to_affine(point_multiply_secret(fr_to_int(k), term, table));  // whose z is 0 for infinity
        }
        total = point_add_complete_outline(total, term);
    }
    *sum = point_to_affine(total);
    plain[0] = fe_to_int(sum->x);
    plain[1] = fe_to_int(sum->y);
}

/// One lane adds `count` points, each of the first `products` times its seed modulo r. It stores the sum in the
/// kernels' own form and as plain numbers.
KERNEL void combine_points(Lane lane, GLOBAL Affine* sum, GLOBAL FeInt* plain, GLOBAL const Affine* points,
                           GLOBAL const Seed* seeds, u32 products, u32 count, GLOBAL Multiple* table) {
    if (lane_number(lane) == 0) combine_secretly(sum, plain, points, seeds, products, count, table);
    wipe_stack();
}
