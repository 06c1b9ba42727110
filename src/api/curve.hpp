// What a secant_curve is.
#pragma once

#include "codegen/catalog.hpp"
#include "secant/curve.h"

struct secant_curve {
    std::shared_ptr<const secant::codegen::NamedCurve> curve;
    std::vector<uint8_t> p, r;
};
