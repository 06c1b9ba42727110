// What a kernel finds of an item.
#pragma once

/// The first three are the codes of secant_verdict. A kernel never writes 0.
enum {
    verdict_valid = 1,
    verdict_invalid = 2,
    verdict_malformed = 3,
    verdict_verified = 4  ///< valid, and a second kernel has found the result right
};
