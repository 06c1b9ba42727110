#include "codegen/glv.hpp"

#include <algorithm>
#include <utility>

namespace secant::codegen {
namespace {

using Vector = std::array<Number, 2>;

/// A cube root of 1 other than 1, modulo a prime that is 1 mod 3.
Number cube_root_of_unity(const Number& p) {
    for (Number base = 2;; ++base)
        if (Number root = pow_mod(base, (p - 1) / 3, p); root != 1) return root;
}

Number dot(const Vector& u, const Vector& v) { return u[0] * v[0] + u[1] * v[1]; }

Number divide_rounded(const Number& numerator, const Number& positive) {
    const Number shifted = 2 * numerator + positive;
    return (shifted - mod(shifted, 2 * positive)) / (2 * positive);
}

/// The shortest basis of {(x, y) : x + y·λ ≡ 0 mod r}, by Lagrange's reduction.
std::array<Vector, 2> shortest_basis(const Number& lambda, const Number& r) {
    Vector longer{r, 0}, shorter{-lambda, 1};
    do {
        const Number times = divide_rounded(dot(longer, shorter), dot(shorter, shorter));
        longer = std::exchange(shorter, {longer[0] - times * shorter[0], longer[1] - times * shorter[1]});
    } while (dot(shorter, shorter) < dot(longer, longer));
    return {longer, shorter};
}

bool acts_as_lambda(const Glv& glv, const CurveGroup& group) {
    const AffinePoint& g = group.generator;
    return group.a == Coordinate{} &&
           group.multiply(glv.lambda, g) == AffinePoint{group.field.multiply(g.x, {glv.beta}), g.y};
}

}  // namespace

std::optional<Glv> find_glv(const Curve& curve, Group which) {
    const Number &p = curve.base.p, &r = curve.scalar.p;
    if (curve.a != 0 || p % 3 != 1 || r % 3 != 1) return std::nullopt;

    Glv glv{};
    glv.beta = cube_root_of_unity(p);
    glv.lambda = cube_root_of_unity(r);
    // Of the two cube roots, at most one fits. When r² divides the number of points, the map may lead out of the
    // generator's subgroup, and neither does.
    const auto fit = [&](Group group, Number& root, const Number& modulus) {
        if (acts_as_lambda(glv, curve.group(group))) return true;
        root = mod(root * root, modulus);
        return acts_as_lambda(glv, curve.group(group));
    };
    if (!fit(Group::g1, glv.lambda, r) || (which == Group::g2 && !fit(Group::g2, glv.beta, p))) return std::nullopt;

    glv.basis = shortest_basis(glv.lambda, r);
    glv.shift = curve.scalar.storage_bits + 32;
    auto& [u, v] = glv.basis;
    const Number sign = (u[0] * v[1] - u[1] * v[0]) / r;  // the determinant is ±r
    const Vector coordinates{sign * v[1], -sign * u[1]};  // of (r, 0) in this basis
    for (size_t i = 0; i < 2; ++i) {
        if (coordinates[i] < 0) glv.basis[i] = {-glv.basis[i][0], -glv.basis[i][1]};
        glv.reciprocal[i] = divide_rounded(abs(coordinates[i]) << glv.shift, r);
    }
    // Each cᵢ is within 1/2 + 2^−33 of the exact coordinate.
    const Number reach = std::max(abs(u[0]) + abs(v[0]), abs(u[1]) + abs(v[1]));
    glv.bits = bit_length(reach / 2 + (reach >> 33) + 1);
    return glv;
}

}  // namespace secant::codegen
