// Plain arithmetic on a curve over Fp or Fp2, for checking a curve file and deriving constants from it.
#pragma once

#include <optional>

#include "codegen/number.hpp"

namespace secant::codegen {

/// c0 + c1·u, both reduced. In a prime field c1 is 0.
struct Coordinate {
    Number c0 = 0, c1 = 0;
    bool operator==(const Coordinate&) const = default;
};

/// Fp if `u_squared` is 0, else Fp[u].
struct CoordinateField {
    Number p, u_squared;

    unsigned degree() const { return u_squared == 0 ? 1 : 2; }
    Coordinate add(const Coordinate& a, const Coordinate& b) const;
    Coordinate subtract(const Coordinate& a, const Coordinate& b) const;
    Coordinate multiply(const Coordinate& a, const Coordinate& b) const;
    Coordinate square(const Coordinate& a) const { return multiply(a, a); }
    Coordinate invert(const Coordinate& a) const;
    /// Zero does not count.
    bool is_square(const Coordinate& a) const;
};

/// Refuses a square. The result's u_squared is the residue nearest to 0.
CoordinateField quadratic_extension(const Number& p, const Number& u_squared);

struct AffinePoint {
    Coordinate x, y;
    bool operator==(const AffinePoint&) const = default;
};

/// y² = x³ + a·x + b, with cofactor·r points, of which `generator` has the prime order r.
struct CurveGroup {
    CoordinateField field;
    Coordinate a, b;
    Number cofactor;
    AffinePoint generator;

    Coordinate y_squared(const Coordinate& x) const;
    /// k·point for k ≥ 0, or nothing for infinity. Does not use b.
    std::optional<AffinePoint> multiply(const Number& k, const AffinePoint& point) const;
};

}  // namespace secant::codegen
