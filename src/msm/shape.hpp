// What the host needs to know of one group of a curve.
#pragma once

#include <memory>

#include "curves/family.hpp"

namespace secant::curves {
struct Curve;
}

namespace secant::msm {

struct Shape {
    /// Refuses G2 on a curve that has none.
    Shape(std::shared_ptr<const curves::Curve> of_curve, curves::Group which);

    size_t affine_bytes() const { return 2 * coordinate_bytes; }
    size_t xyzz_bytes() const { return 4 * coordinate_bytes; }

    std::shared_ptr<const curves::Curve> curve;
    curves::Group group;
    size_t coordinate_bytes, scalar_bytes;
    uint32_t scalar_bits;
    bool has_cofactor;  ///< unless r is so large that the curve can have no other points
    bool built_in;
};

}  // namespace secant::msm
