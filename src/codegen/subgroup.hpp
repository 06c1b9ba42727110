// The cheapest test of whether a point of a curve lies in the subgroup of order r.
#pragma once

#include "codegen/glv.hpp"
#include "codegen/signed_digits.hpp"

namespace secant::codegen {

/// P is in the subgroup exactly if factors[0]·P + factors[1]·E(P) is infinity, for an endomorphism
/// E(x, y) = (x_factor·x, y_factor·y) whose coordinates are conjugated first if it `conjugates`.
///
/// Each form is sound because the map P ↦ factors[0]·P + factors[1]·E(P) has no other kernel:
///  - On G2 of a BLS12 curve, E is ψ (untwist, Frobenius, twist) and the test is ψ(P) = z·P, after Scott. ψ² is an
///    automorphism of order 6, so ψ⁴ − ψ² + 1 = 0 on all points, and z⁴ − z² + 1 is r.
///  - On any other curve with a = 0, E is the φ of glv.hpp. φ² + φ + 1 = 0, so the map has the degree
///    f₀² − f₀·f₁ + f₁², and the factors are chosen to make that r.
///  - Otherwise the factors are r and 0.
struct SubgroupTest {
    std::array<SignedDigits, 2> factors;
    Coordinate x_factor{1}, y_factor{1};
    bool conjugates = false;

    /// One more than the doublings.
    unsigned bits() const;
};

/// `glv` is the group's.
SubgroupTest find_subgroup_test(const Curve& curve, Group which, const std::optional<Glv>& glv);

}  // namespace secant::codegen
