// The constants of the Gallant–Lambert–Vanstone method, derived from a curve.
#pragma once

#include <array>
#include <optional>

#include "codegen/curve.hpp"

namespace secant::codegen {

/// λ·(x, y) = (β·x, y) in the subgroup of order r. With cᵢ = round(k·reciprocal[i] / 2^shift), the pair
/// (k₀, k₁) = (k, 0) − Σ cᵢ·basis[i] has k₀ + k₁·λ ≡ k, and |k₀|, |k₁| < 2^bits for every k < r.
struct Glv {
    Number beta, lambda;
    std::array<std::array<Number, 2>, 2> basis;
    std::array<Number, 2> reciprocal;  ///< not negative
    unsigned shift;                    ///< 32 more than the storage bits of a scalar
    unsigned bits;
};

/// Nothing if the group has no such endomorphism. Where G2 has one, it differs from that of G1 only in β.
std::optional<Glv> find_glv(const Curve& curve, Group which = Group::g1);

}  // namespace secant::codegen
