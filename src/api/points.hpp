// Checks the arrays of points and scalars that callers describe.
#pragma once

#include "api/buffer.hpp"
#include "ec/group.hpp"
#include "secant/points.h"

namespace secant::api {

ec::Group group_of(const secant_curve* curve, secant_group group);

/// Whatever cannot be read is refused, with `name` in the message.
struct Arrays {
    Array points(const secant_point_array* array, const char* name, size_t coordinates = 2) const;
    Array scalars(const secant_scalar_array* array, const char* name = "scalars") const;
    /// Their stride is their size.
    Array short_scalars(const secant_scalar_array& array) const;

    const Devices& devices;
    const ec::Group& group;
    bool sizes_only = false;  ///< host pointers may be NULL
};

}  // namespace secant::api
