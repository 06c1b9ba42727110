// A short Weierstrass curve, read from its description and checked.
#pragma once

#include <string_view>

#include "codegen/field.hpp"
#include "codegen/group.hpp"
#include "codegen/pairing.hpp"

namespace secant::codegen {

struct Point {
    Number x, y;
};

/// y² = x³ + a·x + b over `base`, with cofactor·r points, of which `generator` has the prime order r = scalar.p.
struct Curve {
    Field base, scalar;
    Number a, b, cofactor;
    Point generator;
    /// Generates the multiplicative group of `scalar`, as far as the prime factors of r − 1 below 10⁵ can tell.
    Number scalar_generator;
    /// A group of the same order on a curve over Fp2.
    std::optional<CurveGroup> g2;
    std::optional<Pairing> pairing{};

    /// Refuses G2 if there is none.
    CurveGroup group(Group which) const;
    /// Refuses a curve that has none.
    const Pairing& required_pairing() const;
    /// False if Hasse's bound leaves the curve no points beside the group's. The file's cofactor is not relied on.
    bool has_cofactor(Group which) const;
    /// All that the group's modules are generated from: where these are equal, so are they.
    std::vector<Number> numbers(Group which) const;
};

/// Reads a curve file. Whatever is missing, unknown or mathematically wrong is refused; messages begin with `origin`.
Curve parse_curve(std::string_view toml, std::string_view origin, Checks checks = Checks::all);

}  // namespace secant::codegen
