#include "ec/group.hpp"

#include "field/host_elements.hpp"

namespace secant::ec {

Group::Group(std::shared_ptr<const codegen::NamedCurve> of_curve, codegen::Group of_group)
    : curve(std::move(of_curve)),
      which(of_group),
      coordinate_bytes(curve->group(which).field.degree() * curve->base.storage_bits / 8),
      scalar_bytes(curve->scalar.storage_bits / 8),
      scalar_bits(curve->scalar.bits) {}

std::vector<uint8_t> Group::generator(bool is_stored, unsigned times) const {
    const codegen::CurveGroup group = curve->group(which);
    codegen::AffinePoint point = group.generator;
    if (times != 1) point = group.multiply(times, point).value();
    std::vector<codegen::Number> numbers;
    for (const codegen::Coordinate* c : {&point.x, &point.y}) {
        numbers.push_back(c->c0);
        if (group.field.degree() == 2) numbers.push_back(c->c1);
    }
    if (is_stored)
        for (codegen::Number& number : numbers) number = curve->base.stored(number);
    return field::bytes_of(curve->base, numbers);
}

}  // namespace secant::ec
