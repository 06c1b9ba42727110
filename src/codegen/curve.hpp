// A short Weierstrass curve, read from its description and checked.
#pragma once

#include <string_view>

#include "codegen/field.hpp"

namespace secant::codegen {

struct Point {
    Number x, y;
    bool infinite = false;
    bool operator==(const Point&) const = default;
};

/// y² = x³ + a·x + b over `base`, with cofactor·r points, of which `generator` has the prime order r = scalar.p.
struct Curve {
    Field base, scalar;
    Number a, b, cofactor;
    Point generator;

    /// Plain affine arithmetic, for checking and deriving constants.
    Point add(const Point& p, const Point& q) const;
    Point multiply(const Number& k, const Point& p) const;
};

/// Reads a curve file. Whatever is missing, unknown or mathematically wrong is refused; messages begin with `origin`.
Curve parse_curve(std::string_view toml, std::string_view origin);

}  // namespace secant::codegen
