// What the kernels of this folder and their host code agree on.
#pragma once

/// With this many sums in a batch of affine additions, their inversion costs each a quarter of a product.
enum { affine_batch_size = 256, affine_batch_coordinates = 9 * affine_batch_size };

/// Of the table with which a lane multiplies a point: three for each multiple, of which there are 16 without GLV.
enum { multiples_coordinates = 48 };
