#include "codegen/curve.hpp"

#include <algorithm>
#include <array>

#include "codegen/curve_checks.hpp"
#include "codegen/require.hpp"
#include "text/toml.hpp"

namespace secant::codegen {
namespace {

constexpr std::array<std::string_view, 8> g1_keys{"p", "a", "b", "r", "cofactor", "gx", "gy", "scalar_generator"};
constexpr std::array<std::string_view, 10> g2_keys{"u_squared",   "g2_a0", "g2_a1", "g2_b0", "g2_b1",
                                                   "g2_cofactor", "g2_x0", "g2_x1", "g2_y0", "g2_y1"};
constexpr std::array<std::string_view, 3> pairing_keys{"pairing_x", "pairing_xi0", "pairing_xi1"};

/// The value of `key` as a Number or a Field.
template <class Value, class... Options>
Value read(const toml::table& table, const std::string& key, Options... options) {
    const toml::node* node = table.get(key);
    require(node != nullptr, "the key '" + key + "' is missing");
    try {
        require(node->is_string(), "the value must be an integer in quotes");
        return Value(parse_number(node->as_string()->get()), options...);
    } catch (const std::invalid_argument& cause) {
        throw std::invalid_argument("line " + std::to_string(node->source().begin.line) + ", " + key + ": " +
                                    cause.what());
    }
}

Number read_residue(const toml::table& table, const std::string& key, const Number& modulus, const char* name = "p") {
    const auto value = read<Number>(table, key);
    require(abs(value) < modulus, key + " must lie between −" + name + " and " + name);
    return mod(value, modulus);
}

CurveGroup read_g2(const toml::table& table, const Number& p) {
    const auto coordinate = [&](const std::string& stem) {
        return Coordinate{read_residue(table, stem + "0", p), read_residue(table, stem + "1", p)};
    };
    const CoordinateField field = quadratic_extension(p, read_residue(table, "u_squared", p));
    const Coordinate a = table.contains("g2_a0") || table.contains("g2_a1") ? coordinate("g2_a") : Coordinate{};
    const Coordinate b = coordinate("g2_b"), x = coordinate("g2_x"), y = coordinate("g2_y");
    const auto cofactor = read<Number>(table, "g2_cofactor");
    return {field, a, b, cofactor, {x, y}};
}

Curve from_table(const toml::table& table, Checks checks) {
    const auto has_any = [&](const auto& keys) {
        return std::ranges::any_of(keys, [&](std::string_view key) { return table.contains(key); });
    };
    const auto is_known = [](std::string_view key) {
        return std::ranges::count(g1_keys, key) + std::ranges::count(g2_keys, key) +
                   std::ranges::count(pairing_keys, key) !=
               0;
    };
    for (const auto& [key, value] : table)
        require(is_known(key.str()),
                "line " + std::to_string(key.source().begin.line) + ": unknown key '" + std::string(key.str()) + "'");
    const auto base = read<Field>(table, "p", checks), scalar = read<Field>(table, "r", checks);
    const auto element = [&](const std::string& key) { return read_residue(table, key, base.p); };
    const Number a = element("a"), b = element("b"), cofactor = read<Number>(table, "cofactor"), x = element("gx"),
                 y = element("gy");
    Curve curve{base, scalar, a, b, cofactor, {x, y}, 0, std::nullopt};
    if (checks == Checks::all) check_group(curve, Group::g1);

    if (has_any(g2_keys)) {
        curve.g2 = read_g2(table, base.p);
        if (checks == Checks::all) check_group(curve, Group::g2);
    }

    if (has_any(pairing_keys)) {
        require(a == 0, "a curve with a pairing has a = 0");
        const auto parameter = read<Number>(table, "pairing_x");
        const Coordinate xi{element("pairing_xi0"), element("pairing_xi1")};
        curve.pairing.emplace(parameter, xi, curve.group(Group::g2), b, scalar.p);
    }

    std::optional<Number> generator;
    if (table.contains("scalar_generator")) generator = read_residue(table, "scalar_generator", scalar.p, "r");
    curve.scalar_generator = multiplicative_generator(scalar, generator);
    return curve;
}

}  // namespace

CurveGroup Curve::group(Group which) const {
    if (which == Group::g1) return {{base.p, 0}, {a}, {b}, cofactor, {{generator.x}, {generator.y}}};
    require(g2.has_value(), "the curve has no G2");
    return *g2;
}

const Pairing& Curve::required_pairing() const {
    if (!pairing)
        throw std::invalid_argument("the curve has no pairing: its file lacks pairing_x, pairing_xi0 and pairing_xi1");
    return *pairing;
}

bool Curve::has_cofactor(Group which) const {
    // There are at most p + 1 + 2√p points.
    const Number excess = 2 * scalar.p - base.p - 1;
    return which == Group::g2 || excess <= 0 || excess * excess <= 4 * base.p;
}

std::vector<Number> Curve::numbers(Group which) const {
    const CurveGroup g = group(which);
    const auto& [x, y] = g.generator;
    return {base.p, scalar.p, g.field.u_squared, g.a.c0,     g.a.c1, g.b.c0, g.b.c1, x.c0, x.c1, y.c0,
            y.c1,   a,        generator.x,       generator.y};
}

Curve parse_curve(std::string_view toml, std::string_view origin, Checks checks) {
    try {
        std::string copy(toml);
        return from_table(text::parse_toml(copy), checks);
    } catch (const toml::parse_error& cause) {
        throw std::invalid_argument(std::string(origin) + ": line " + std::to_string(cause.source().begin.line) + ": " +
                                    std::string(cause.description()));
    } catch (const std::invalid_argument& cause) {
        throw std::invalid_argument(std::string(origin) + ": " + cause.what());
    }
}

}  // namespace secant::codegen
