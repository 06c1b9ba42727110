// What the host and the kernels of this folder agree on.
#pragma once

enum { scalar_words = 8, scalar_bytes = 4 * scalar_words };

/// An entry of the matrix A or B, as a .zkey stores it. The factor is times R², so its product with a plain value is in
/// Montgomery form.
typedef struct {
    u32 matrix, row, wire;
    u32 factor[scalar_words];
} Coefficient;

enum {
    no_matrix = 2,         ///< the record counts for nothing
    no_wire = 0x7fffffff,  ///< the factor is a partial sum of its row, and is added as it is
    coefficient_run = 8    ///< records that a lane takes
};

/// A blinding factor is this many random bytes modulo r, which leaves no bias that could be measured.
enum { seed_bytes = 2 * scalar_bytes };
