#include "codegen/pairing.hpp"

#include "codegen/require.hpp"

namespace secant::codegen {
namespace {

Coordinate power(const CoordinateField& field, const Coordinate& base, const Number& exponent) {
    Coordinate result{1};
    for (unsigned bit = bit_length(exponent); bit-- > 0;) {
        result = field.square(result);
        if (bit_test(exponent, bit)) result = field.multiply(result, base);
    }
    return result;
}

}  // namespace

Pairing::Pairing(Number parameter, Coordinate non_residue, const CurveGroup& g2, const Number& b, const Number& r)
    : x(std::move(parameter)), xi(std::move(non_residue)) {
    const CoordinateField& field = g2.field;
    const Number &p = field.p, xx = x * x;
    is_bn = p == 36 * xx * xx + 36 * xx * x + 24 * xx + 6 * x + 1 && r == p - 6 * xx;
    require(is_bn || (r == xx * xx - xx + 1 && 3 * (p - x) == (x - 1) * (x - 1) * r),
            "pairing_x is the parameter of neither a BN curve nor a BLS12 curve with this p and r");

    // γ^(p + 1) is ξ^((p² − 1)/6), which has the order 6 exactly if ξ is neither a square nor a cube.
    gamma = power(field, xi, (p - 1) / 6);
    const Number norm = mod(gamma.c0 * gamma.c0 - field.u_squared * gamma.c1 * gamma.c1, p);
    require((norm * norm - norm + 1) % p == 0, "pairing_xi0 + pairing_xi1·u must be neither a square nor a cube");
    is_m_twist = g2.b == field.multiply({b}, xi);
    require(g2.a == Coordinate{} && (is_m_twist || field.multiply(g2.b, xi) == Coordinate{b}),
            "for a pairing, G2 must have a = 0, and b times or over pairing_xi0 + pairing_xi1·u");
}

}  // namespace secant::codegen
