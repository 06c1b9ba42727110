// The sums of a batch's keys and signatures under their random weights.
#pragma once

#include "ec/sums.hpp"

namespace secant::bls {

/// What ec::sum_points gives. Long sums of about equal length go through the bucket method.
std::vector<uint8_t> weighted_sums(runtime::Placement& placement, const ec::Group& group, runtime::Bytes points,
                                   const ec::Terms& terms);

/// Loads and tests all that it can launch.
void load_weighted_sums(runtime::Placement& placement, const ec::Group& group);

}  // namespace secant::bls
