#include "codegen/curve_checks.hpp"

#include <algorithm>

#include "codegen/require.hpp"

namespace secant::codegen {
namespace {

/// Hasse's bound settles the cofactor when r > 4√q. For smaller r it must also annihilate some points of the curve.
void check_cofactor(const CurveGroup& group, const Number& r, const std::string& key) {
    const CoordinateField& f = group.field;
    const Number q = f.degree() == 1 ? f.p : f.p * f.p, order = group.cofactor * r, trace = q + 1 - order;
    require(trace * trace <= 4 * q, key + "·r is outside the Hasse interval, so it is not the number of points");
    if (r * r > 16 * q) return;
    // In a large group nearly every point has an order that no other number of the interval is a multiple of.
    size_t wanted = bit_length(q) > 64 ? 1 : 32;
    for (unsigned i = 0; i < 256 && wanted != 0; ++i) {
        const Coordinate x{i % f.p, f.degree() == 1 ? 0 : (i / f.p + 1) % f.p}, w = group.y_squared(x);
        if (x == Coordinate{} || !f.is_square(w)) continue;  // where a = 0, the points with x = 0 have order 3
        // (x·w, w²) is the image of (x, √w) on an isomorphic curve, which saves taking the root.
        CurveGroup image = group;
        image.a = f.multiply(group.a, f.square(w));
        require(!image.multiply(order, {f.multiply(x, w), f.square(w)}), key + "·r is not the number of points");
        --wanted;
    }
}

std::vector<unsigned> small_prime_factors(Number n) {
    std::vector<unsigned> factors;
    for (unsigned divisor = 2; divisor < 100000 && n != 1; divisor += divisor == 2 ? 1 : 2) {
        if (integer_modulus(n, divisor) != 0) continue;
        factors.push_back(divisor);
        while (integer_modulus(n, divisor) == 0) n /= divisor;
    }
    return factors;
}

}  // namespace

void check_group(const Curve& curve, Group which) {
    const bool first = which == Group::g1;
    const CurveGroup group = curve.group(which);
    const CoordinateField& f = group.field;
    const std::string generator = first ? "(gx, gy)" : "the generator of G2";
    require(f.p > 3, "p must be greater than 3");
    const Coordinate cubed = f.multiply(group.a, f.square(group.a));
    require(f.add(f.multiply({4}, cubed), f.multiply({27}, f.square(group.b))) != Coordinate{},
            std::string(first ? "the curve" : "the curve of G2") + " is singular: 4a³ + 27b² = 0");
    require(f.square(group.generator.y) == group.y_squared(group.generator.x), generator + " is not on the curve");
    require(!group.multiply(curve.scalar.p, group.generator), "r is not the order of " + generator);
    check_cofactor(group, curve.scalar.p, first ? "cofactor" : "g2_cofactor");
}

Number multiplicative_generator(const Field& field, const std::optional<Number>& given) {
    const std::vector<unsigned> factors = small_prime_factors(field.p - 1);
    const auto generates = [&](const Number& g) {
        return g != 0 && (field.p == 3 || g != field.p - 1) && std::ranges::none_of(factors, [&](unsigned factor) {
                   return pow_mod(g, (field.p - 1) / factor, field.p) == 1;
               });
    };
    require(!given || generates(*given), "scalar_generator does not generate the multiplicative group modulo r");
    if (given) return *given;
    Number g = field.non_square;
    while (!generates(g)) ++g;
    return g;
}

}  // namespace secant::codegen
