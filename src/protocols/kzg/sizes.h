// What the kernels of this folder and their host code agree on. A blob has 2^blob_bits values, and its extension twice
// as many, in cells of 2^cell_bits.
#pragma once

enum { blob_bits = 12, cell_bits = 6, index_bits = blob_bits + 1 - cell_bits };

/// Coefficients that a lane takes in a division, and cells that it weighs.
enum { blob_run_bits = 6, blob_run = 1 << blob_run_bits };

/// One term of a sum: weight·factors[factor]·points[point].
typedef struct {
    unsigned weight[6];
    unsigned point, factor;
} Term;
