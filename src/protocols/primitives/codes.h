// What the host and the kernels of this folder agree on.
#pragma once

/// The codes of secant_primitive. The first three take two operands.
enum {
    primitive_add,
    primitive_subtract,
    primitive_multiply,
    primitive_square,
    primitive_invert,
    primitive_batch_invert,
    primitive_double
};

enum { batch_inversion_run = 16 };
