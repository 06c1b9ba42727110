// A transform, as a caller asks for it.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "curves/modules.hpp"

namespace secant::ntt {

/// All that a transform's tables depend on. Domain checks it.
struct Request {
    std::shared_ptr<const curves::Curve> curve;
    size_t size = 1;
    bool inverse = false;
    bool coset = false;
    bool montgomery = false;               ///< the form of the root and the shift
    std::vector<uint8_t> root{}, shift{};  ///< empty for the standard ones

    bool operator==(const Request&) const = default;
};

/// Which sides are in bit-reversed order.
struct Orders {
    bool reversed_input = false, reversed_output = false;
};

}  // namespace secant::ntt
