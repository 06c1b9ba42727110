// What the parts of an MSM cost, for its planner and FK20's. The unit is the XYZZ addition of an entry.
#pragma once

#include "ec/group.hpp"

namespace secant::msm {

/// Of listing a digit and sorting it, even if it is 0.
constexpr double digit_cost = 0.05;
/// Of a batched affine addition where memory keeps up: 6 products for 10, and its share of the rest. Nothing is
/// cheaper.
constexpr double least_affine_cost = 0.7;

/// Two additions reduce a bucket. Unless they are affine, they are dearer than an entry's.
constexpr double reduction_cost(size_t buckets, bool is_affine = false) {
    return (is_affine ? 2.5 : 3.5) * static_cast<double>(buckets);
}

/// How groups compare: the square of a coordinate's words, with a product in Fp2 counted as 3.5.
double addition_weight(const ec::Group& group);

/// Lanes of `accumulate` that run at once.
size_t resident_lanes(const ec::Group& group, const device::Properties& device);

}  // namespace secant::msm
