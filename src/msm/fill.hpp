// How long scalars really are. A witness is mostly 0, 1 and small numbers, and its MSM wants far fewer buckets.
#pragma once

#include "ec/group.hpp"

namespace secant::msm {

/// The share of their bytes that give digits, from a sample. It is 1 if they are few, or not on the host. No scalar is
/// copied, so they may be secret.
double estimate_fill(const ec::Group& group, const runtime::Array& scalars);

}  // namespace secant::msm
