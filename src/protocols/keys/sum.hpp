// An MSM of encoded points: they are decoded on their way to the device, and added up there.
#pragma once

#include "runtime/column.hpp"
#include "runtime/execution.hpp"

namespace secant::secp256k1 {

struct KeySum {
    size_t count;
    runtime::Column scalars, points;
    secant_verdict* verdicts;
};

/// Compressed; zeros for infinity. It begins the execution's progress.
std::array<uint8_t, 33> sum_keys(runtime::Execution& execution, const KeySum& terms);

}  // namespace secant::secp256k1
