#include "msm/shape.hpp"

#include "curves/catalog.hpp"

namespace secant::msm {

Shape::Shape(std::shared_ptr<const curves::Curve> of_curve, curves::Group which)
    : curve(std::move(of_curve)), group(which) {
    const codegen::Field &base = curve->description.base, &scalar = curve->description.scalar;
    const unsigned degree = curve->description.group(group).field.degree();
    coordinate_bytes = degree * base.storage_bits / 8;
    scalar_bytes = scalar.storage_bits / 8;
    scalar_bits = scalar.bits;
    // By Hasse's bound there are at most p + 1 + 2√p points.
    const codegen::Number excess = 2 * scalar.p - base.p - 1;
    has_cofactor = degree > 1 || excess <= 0 || excess * excess <= 4 * base.p;
    built_in = !curve->name.empty();
}

}  // namespace secant::msm
