// The mathematics that a curve file must satisfy. Each function refuses with the reason.
#pragma once

#include "codegen/curve.hpp"

namespace secant::codegen {

/// The curve is not singular, its generator is on it and of order r, and it has cofactor·r points.
void check_group(const Curve& curve, Group which);

/// `given`, or else the smallest number that qualifies, as Curve::scalar_generator.
Number multiplicative_generator(const Field& field, const std::optional<Number>& given);

}  // namespace secant::codegen
