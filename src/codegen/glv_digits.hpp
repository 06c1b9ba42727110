// Digits in base 8 for both parts of a split scalar at once.
//
// As λ² + λ + 1 = 0, k₀ + k₁·λ is an Eisenstein integer. Modulo 8 each such integer is 0, or one of the six units ±λⁱ
// times one of only 11 others, and a point's product by a unit is nearly free.
#pragma once

#include <array>
#include <cstdint>

namespace secant::codegen {

/// The unit ±λⁱ is numbered 2i, plus 1 if it is negative.
struct GlvDigits {
    static constexpr unsigned multiples = 11;

    /// For the residue a + b·λ at a + 8b: the unit in bits 0 to 2; the multiple, counted from 1, in bits 3 to 7; and
    /// the digit's two parts, each plus 8, in the next two nibbles.
    std::array<uint16_t, 64> of_residue{};
    /// The multiples are 1, 2, and then each the one before plus a unit. Three bits for each of those steps give its
    /// unit over that of the step before. The last one's is 1.
    uint32_t turns = 0;
};

GlvDigits glv_digits();

}  // namespace secant::codegen
