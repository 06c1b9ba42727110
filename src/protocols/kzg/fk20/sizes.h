// What the kernels of this folder and their host code agree on.
#pragma once

enum { half_scalar_bits = 127, split_scalar_bytes = 40 };
