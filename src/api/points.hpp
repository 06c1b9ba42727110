// Checks the arrays of points and scalars that callers describe.
#pragma once

#include "msm/operand.hpp"
#include "msm/shape.hpp"
#include "secant/points.h"

namespace secant::api {

msm::Shape shape_of(const secant_curve* curve, secant_group group);

/// Whatever cannot be read is refused, with `name` in the message.
struct Arrays {
    msm::Operand points(const secant_point_array* array, const char* name, size_t coordinates = 2) const;
    msm::Operand scalars(const secant_scalar_array* array) const;

    const secant_context& context;
    const msm::Shape& shape;
    bool sizes_only = false;  ///< host pointers may be null
};

}  // namespace secant::api
