// A transform, as a caller asks for it.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "ec/group.hpp"

namespace secant::ntt {

using runtime::Array, runtime::Execution, runtime::Pointer, runtime::Runtime;

/// All that a transform's tables depend on. Domain checks it.
struct Request {
    std::shared_ptr<const codegen::NamedCurve> curve;
    size_t size = 1;
    bool inverse = false;
    bool coset = false;
    bool montgomery = false;               ///< the form of the root and the shift
    std::vector<uint8_t> root{}, shift{};  ///< empty for the standard ones
};

/// Which sides are in bit-reversed order.
struct Orders {
    bool reversed_input = false, reversed_output = false;
};

}  // namespace secant::ntt
