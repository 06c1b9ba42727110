// Addition chains for fixed exponents.
#pragma once

#include <vector>

#include "codegen/number.hpp"

namespace secant::codegen {

/// Value 0 is 1 and value 1 is the base. Step i makes value i + 2 = value[from]^(2^squarings) · value[times].
struct PowerStep {
    size_t from;
    size_t squarings;
    size_t times;
};

/// Steps whose last value is base^exponent: the cheapest of sliding windows and, for exponents that are mostly long
/// runs of ones like secp256k1's, a dictionary of such runs.
std::vector<PowerStep> power_chain(const Number& exponent);

}  // namespace secant::codegen
