// How long scalars really are. A witness is mostly 0, 1 and small numbers, and its MSM wants far fewer buckets.
#pragma once

#include "ec/group.hpp"

namespace secant::msm {

/// The share of their bytes that give digits, from a sample. It is 1 if they are few, or not on the host. Its time,
/// and the plan, depend on the scalars. It leaves no copy to wipe.
double estimate_digit_share_var(const ec::Group& group, const runtime::Array& scalars);

}  // namespace secant::msm
