// Adding up arrays of the MsmTerm of msm_term.h.
#pragma once

#include "ec/group.hpp"

namespace secant::secp256k1 {

/// x then y, little-endian; zeros for infinity.
using PlainPoint = std::array<uint8_t, 64>;

ec::Group group();

/// Waits, and counts no progress. The points must be valid.
PlainPoint add_terms(runtime::Execution& execution, const runtime::Array& terms);

}  // namespace secant::secp256k1
