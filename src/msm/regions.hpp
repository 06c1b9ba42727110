// Arrays that share one block of scratch.
#pragma once

#include <utility>

#include "device/rounding.hpp"

namespace secant::msm {

struct Regions {
    /// Returns its offset.
    size_t add(size_t size) { return std::exchange(bytes, bytes + ceil_div(size, 128) * 128); }
    size_t bytes = 0;
};

}  // namespace secant::msm
