// How the generator refuses its input.
#pragma once

#include <stdexcept>
#include <string>

namespace secant::codegen {

inline void require(bool holds, const std::string& otherwise) {
    if (!holds) throw std::invalid_argument(otherwise);
}

}  // namespace secant::codegen
