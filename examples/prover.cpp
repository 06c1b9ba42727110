// The polynomial and commitment steps of a prover. After the witness is uploaded, only single scalars and points leave
// the device.
//
// The witness is three columns with a·b = c in every row. As polynomials, a·b − c is then h·(Xⁿ − 1). The prover finds
// h, commits to it with KZG, and opens the commitment at a point z.
#include <array>
#include <cstdio>
#include <cstring>
#include <random>
#include <secant/secant.hpp>

namespace {

using Scalar = std::array<uint8_t, 32>;  // little-endian
using Bytes = std::vector<uint8_t>;

constexpr size_t n = 1 << 10, bytes = n * sizeof(Scalar);

Scalar scalar(uint64_t value) {
    Scalar result{};
    std::memcpy(result.data(), &value, sizeof value);
    return result;
}

void require(bool holds, const char* claim) {
    if (!holds) throw std::runtime_error(std::string("it is not true that ") + claim);
}

/// τⁱ·G for i < n. A real setup comes from a ceremony, after which nobody knows τ.
secant::Bases toy_setup(const secant::Context& context, const secant::Curve& curve, const Scalar& tau) {
    secant::Buffer powers(context, bytes), points(context, n * 2 * curve.coordinate_bytes());
    secant::Polynomials(context, curve, secant::Form::plain).prefix_products(std::vector<Scalar>(n, tau), powers);
    secant::multiply_generator_var(context, curve, {powers, n}, {points, n});
    return {context, curve, {points, n}};
}

/// The columns a, b and c, one after another.
std::vector<Scalar> make_witness() {
    std::mt19937 random(1);
    std::vector<Scalar> columns(3 * n);
    for (size_t row = 0; row < n; ++row) {
        const uint64_t a = random(), b = random();
        columns[row] = scalar(a);
        columns[n + row] = scalar(b);
        columns[2 * n + row] = scalar(a * b);
    }
    return columns;
}

void prove() {
    const secant::Context context;
    const secant::Curve curve("bls12-381");
    const secant::Polynomials field(context, curve, secant::Form::plain);
    const Scalar tau = scalar(0x5eca47), z = scalar(0xc4a11e49e);  // a real z is a hash of the commitments
    const secant::Bases setup = toy_setup(context, curve, tau);

    // From the columns to coefficients, and from those to values at twice as many points, which a product needs.
    secant::Buffer columns(context, 3 * bytes), wide(context, 3 * 2 * bytes);
    secant::ntt(context, curve, make_witness(), columns, {.inverse = true, .count = 3});
    for (size_t i = 0; i < 3; ++i) wide.copy(columns, bytes, i * bytes, i * 2 * bytes);
    // The order of values does not matter to element-wise work, and a transform that reverses it needs no scratch
    // space.
    secant::ntt(context, curve, wide, wide, {.output_order = secant::Order::bit_reversed, .count = 3});

    const secant::Destination h = wide.slice(0, 2 * bytes);
    field.multiply(h, wide.slice(2 * bytes, 2 * bytes), h);
    field.subtract(h, wide.slice(4 * bytes, 2 * bytes), h);
    secant::ntt(context, curve, h, h, {.inverse = true, .input_order = secant::Order::bit_reversed});
    field.divide_by_vanishing(h, n, h);

    // The MSMs read their scalars from the buffers.
    secant::Buffer quotient(context, bytes);
    const Bytes commitment = secant::msm(context, setup, {wide, n});
    const Bytes h_at_z = field.divide_by_linear(wide.slice(0, bytes), z, quotient);
    const Bytes opening = secant::msm(context, setup, {quotient, n});

    // The verifier's first check: a(z)·b(z) − c(z) + h(z) = h(z)·zⁿ.
    const auto at_z = [&](size_t column) { return field.evaluate(columns.slice(column * bytes, bytes), z); };
    Bytes left = at_z(0), right = h_at_z;
    field.multiply(left, at_z(1), left);
    field.subtract(left, at_z(2), left);
    field.add(left, h_at_z, left);
    std::vector<Scalar> monomial(n + 1);
    monomial[n] = scalar(1);
    field.multiply(right, field.evaluate(monomial, z), right);
    require(left == right, "the identity holds at z");

    // Its second: commitment = (τ − z)·opening + h(z)·G. Knowing τ saves the pairing.
    std::array<Scalar, 2> weights{};
    field.subtract(tau, z, weights[0]);
    std::copy(h_at_z.begin(), h_at_z.end(), weights[1].begin());
    Bytes points = opening;
    points.resize(2 * opening.size());
    secant::multiply_generator_var(context, curve, {scalar(1).data(), 1}, {&points[opening.size()], 1});
    require(secant::msm(context, {curve, {points.data(), 2}}, {weights.data(), 2}) == commitment,
            "the opening is right");

    for (secant::Buffer* secret : {&columns, &wide, &quotient}) secret->wipe();
    secant::release_scratch(context);
    std::printf("%zu rows on %s: all checks pass\n", n, context.device().id.c_str());
}

}  // namespace

int main() try {
    prove();
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "prover: %s\n", error.what());
    return 1;
}
