// What a secant_curve is.
#pragma once

#include "curves/catalog.hpp"
#include "secant/curve.h"

struct secant_curve {
    std::shared_ptr<const secant::curves::Curve> curve;
    std::vector<uint8_t> p, r;
};
