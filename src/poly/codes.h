// What the kernels of operations.h and their host code agree on.
#pragma once

/// Of elements a and b, and a common factor k.
enum Combination {
    combine_add,         ///< a + b
    combine_subtract,    ///< a − b
    combine_multiply,    ///< a·b
    combine_scale,       ///< k·a
    combine_add_scaled,  ///< a + k·b
    combine_convert      ///< a, in the other form
};

/// How a scan's state s takes in an element a.
enum Recurrence {
    scan_product,  ///< s·a, from 1 and the first row on
    scan_horner,   ///< s·z + a, from 0 and the last row back
    scan_sum       ///< s + a, likewise
};

enum {
    combine_block = 1024,  ///< elements for a group
    invert_run = 64,       ///< elements that share an inversion, which then adds a third to their 3 products each
    scan_run_bits = 5,
    scan_run = 1 << scan_run_bits  ///< rows for a lane
};
