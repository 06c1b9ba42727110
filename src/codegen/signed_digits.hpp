// Constant multipliers and exponents with few digits that are not 0.
#pragma once

#include "codegen/number.hpp"

namespace secant::codegen {

/// plus − minus, where the two have no bit in common.
struct SignedDigits {
    /// The non-adjacent form, unless plain binary has no more digits that are not 0.
    static SignedDigits of(const Number& n);

    unsigned length() const { return bit_length(plus | minus); }
    /// The digits that are not 0.
    unsigned weight() const;

    Number plus, minus;
};

}  // namespace secant::codegen
