#include "codegen/subgroup.hpp"

namespace secant::codegen {
namespace {

/// In products of the field, near enough.
constexpr unsigned doubling_cost = 7, addition_cost = 11;

unsigned cost(const SubgroupTest& test) {
    return doubling_cost * test.bits() + addition_cost * (test.factors[0].weight() + test.factors[1].weight());
}

std::optional<SubgroupTest> by_psi(const CurveGroup& group, const Number& r) {
    const CoordinateField& field = group.field;
    const Number eigenvalue = field.p % r, z = eigenvalue > r / 2 ? eigenvalue - r : eigenvalue;
    const auto& [x, y] = group.generator;
    if (field.degree() != 2 || group.a != Coordinate{} || x == Coordinate{} || z * z * (z * z - 1) + 1 != r) return {};

    // ψ acts on the group as p does, which gives its factors away.
    const auto conjugate = [&](const Coordinate& c) { return field.subtract({c.c0}, {0, c.c1}); };
    const AffinePoint image = group.multiply(eigenvalue, group.generator).value();
    const Coordinate x_factor = field.multiply(image.x, field.invert(conjugate(x))),
                     y_factor = field.multiply(image.y, field.invert(conjugate(y))), scale = field.square(y_factor);
    const bool keeps_the_curve = scale == field.multiply(field.square(x_factor), x_factor) &&
                                 field.multiply(scale, conjugate(group.b)) == group.b;
    if (!keeps_the_curve) return {};
    return SubgroupTest{{SignedDigits::of(-z), SignedDigits::of(1)}, x_factor, y_factor, true};
}

}  // namespace

unsigned SubgroupTest::bits() const { return std::max(factors[0].length(), factors[1].length()); }

SubgroupTest find_subgroup_test(const Curve& curve, Group which, const std::optional<Glv>& glv) {
    const Number& r = curve.scalar.p;
    SubgroupTest best{{SignedDigits::of(r), SignedDigits::of(0)}};
    const auto consider = [&](const SubgroupTest& test) {
        if (cost(test) < cost(best)) best = test;
    };
    if (const std::optional<SubgroupTest> test = by_psi(curve.group(which), r)) consider(*test);
    // Up to their signs, three vectors of the lattice have the norm r, and they are among its shortest.
    for (int i = 0; glv && i <= 2; ++i)
        for (int j = -2; j <= 2; ++j) {
            const auto& [u, v] = glv->basis;
            const Number first = i * u[0] + j * v[0], second = i * u[1] + j * v[1];
            if (first * first - first * second + second * second == r)
                consider({{SignedDigits::of(first), SignedDigits::of(second)}, {glv->beta}});
        }
    return best;
}

}  // namespace secant::codegen
