// What the kernels of this folder and their host code agree on.
#pragma once

/// The flags of a pass.
enum {
    pass_mirrored_input = 1,
    pass_mirrored_output = 2,
    pass_low_factors = 4,
    pass_high_factors = 8,
    pass_final_factors = 16
};

enum { factor_run_bits = 5 };  // a lane fills up to 2^5 entries of a table
