// The sum that verifying a signature comes to. All inputs are public. A lane has a table of its own in `scratch`;
// `generator` is the table of ec/fixed_base.h for digits of `width` bits.
#pragma once

#include "ec/fixed_base.h"
#include "ec/variable_base.h"
#include "protocols/secp256k1/encoding.h"
#include "protocols/secp256k1/records.h"

STATIC_ASSERT(scratch_fits, signature_scratch_bytes == window_multiples * sizeof(Multiple));

/// For kernels that spend their time here. Five groups leave a lane 96 registers; on an H200, six were slower.
enum { combine_group_size = 128, combine_groups = 5 };

typedef struct {
    GLOBAL const Affine* generator;
    u32 width;
    GLOBAL Multiple* multiples;
} Tables;

FN Tables lane_tables(Lane lane, GLOBAL Multiple* scratch, GLOBAL const Affine* generator, u32 width) {
    const Tables tables = {generator, width, scratch + (u64)lane_number(lane) * window_multiples};
    return tables;
}

/// g·G + k·P.
FN Jacobian combine_var(Fr g, Fr k, Affine p, Tables tables) {
    return point_add_fixed_base_var(point_multiply_var(fr_to_int(k), p, tables.multiples), g, tables.generator,
                                    tables.width);
}
