// What a kernel finds of an item.
#pragma once

/// The first three are the codes of secant_verdict. A kernel never writes 0.
enum {
    verdict_valid = 1,
    verdict_invalid = 2,
    verdict_malformed = 3,
    verdict_miscomputed = 4  ///< the device checked its own result, and that was wrong
};
