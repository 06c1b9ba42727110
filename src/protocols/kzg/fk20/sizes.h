// What the kernels of this folder and their host code agree on.
#pragma once

enum { half_scalar_bits = 127, split_scalar_bytes = 40, term_coordinates = 36 /* of a Term of ec/small_sum.h */ };
