// The constants of RFC 9380's suites on BLS12-381.
#pragma once

#include "ec/group.hpp"

namespace secant::bls {

/// The Suite of hash_to_curve.h.
std::vector<uint8_t> suite_of(const ec::Group& group);

}  // namespace secant::bls
