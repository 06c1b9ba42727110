#include "api/curve.hpp"

#include "api/errors.hpp"

using secant::api::guarded;
using secant::device::require_argument;

namespace {

std::vector<uint8_t> modulus_bytes(const secant::codegen::Field& field) {
    const std::vector<uint64_t> digits = secant::codegen::to_digits(field.p, 8, field.storage_bits / 8);
    return {digits.begin(), digits.end()};
}

}  // namespace

secant_status secant_curve_open(secant_curve** curve, const char* name) {
    return guarded([&] {
        require_argument(curve != nullptr && name != nullptr, "the place for the curve, or its name, is null");
        *curve = nullptr;
        const auto opened = secant::curves::open(name);
        *curve = new secant_curve{opened, modulus_bytes(opened->description.base),
                                  modulus_bytes(opened->description.scalar)};
    });
}

void secant_curve_close(secant_curve* curve) { delete curve; }

secant_status secant_curve_describe(const secant_curve* curve, secant_curve_info* info) {
    return guarded([&] {
        require_argument(curve != nullptr && info != nullptr, "the curve or the place for its description is null");
        *info = {curve->p.size(),
                 curve->r.size(),
                 curve->p.data(),
                 curve->r.data(),
                 curve->curve->description.scalar.two_adicity,
                 curve->curve->description.g2.has_value()};
    });
}
