// What strands.h and its host code agree on.
#pragma once

/// With this many sums, their inversion costs each a quarter of a product.
enum { strand_count = 256, strands_coordinates = 6 * strand_count };
