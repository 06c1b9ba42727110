// The optimal ate pairing of a BN or BLS12 curve, as far as it follows from the curve's description.
#pragma once

#include "codegen/group_law.hpp"
#include "codegen/signed_digits.hpp"

namespace secant::codegen {

/// Its values lie in Fp12 = Fp2[w]/(w⁶ − ξ).
struct Pairing {
    /// Refuses an `x` that gives p and r in neither family, and a ξ that makes no field, or of which `g2` is no twist.
    /// `b` is that of G1.
    Pairing(Number parameter, Coordinate non_residue, const CurveGroup& g2, const Number& b, const Number& r);

    /// Of the Miller loop, without its sign: 6x + 2 on a BN curve, and x on a BLS12 curve.
    SignedDigits loop() const { return SignedDigits::of(abs(is_bn ? 6 * x + 2 : x)); }
    /// One for each doubling and addition of the loop. A BN curve has two more, after it.
    unsigned lines() const { return loop().length() - 1 + loop().weight() - 1 + (is_bn ? 2 : 0); }

    Number x;
    Coordinate xi;
    Coordinate gamma;  ///< ξ^((p − 1)/6), so that wᵖ = γ·w
    bool is_bn;
    bool is_m_twist;  ///< G2 has b·ξ, and not b/ξ
};

}  // namespace secant::codegen
