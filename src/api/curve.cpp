#include "api/curve.hpp"

#include "api/errors.hpp"

using namespace secant::api;

namespace {

std::vector<uint8_t> modulus_bytes(const secant::codegen::Field& field) {
    const std::vector<uint64_t> digits = secant::codegen::to_digits(field.p, 8, field.storage_bits / 8);
    return {digits.begin(), digits.end()};
}

}  // namespace

secant_status secant_curve_open(secant_curve** curve, const char* name) {
    return guarded_create(curve, "curve", [&] {
        const auto opened = secant::codegen::open_curve(&required(name, "name"));
        return new secant_curve{opened, modulus_bytes(opened->base), modulus_bytes(opened->scalar)};
    });
}

void secant_curve_close(secant_curve* curve) { delete curve; }

secant_status secant_curve_describe(const secant_curve* curve, secant_curve_info* info) {
    return guarded([&] {
        required(curve, "curve");
        required(info, "info") = {curve->p.size(),
                                  curve->r.size(),
                                  curve->p.data(),
                                  curve->r.data(),
                                  curve->curve->scalar.two_adicity,
                                  curve->curve->g2.has_value()};
    });
}
