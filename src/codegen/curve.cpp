#include "codegen/curve.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <array>
#include <stdexcept>

namespace secant::codegen {
namespace {

constexpr std::array<std::string_view, 7> known_keys{"p", "a", "b", "r", "cofactor", "gx", "gy"};

void require(bool holds, const std::string& otherwise) {
    if (!holds) throw std::invalid_argument(otherwise);
}

/// The value of `key` as a Number or a Field.
template <class Value>
Value read(const toml::table& table, const std::string& key) {
    const toml::node* node = table.get(key);
    require(node != nullptr, "the key '" + key + "' is missing");
    try {
        require(node->is_string(), "the value must be an integer in quotes");
        return Value(parse_number(node->as_string()->get()));
    } catch (const std::invalid_argument& cause) {
        throw std::invalid_argument("line " + std::to_string(node->source().begin.line) + ", " + key + ": " +
                                    cause.what());
    }
}

Number right_side(const Curve& curve, const Number& x) { return mod((x * x + curve.a) * x + curve.b, curve.base.p); }

/// Hasse's bound settles the cofactor when r > 4√p. For smaller r it must also annihilate some points of the curve.
void check_cofactor(const Curve& curve) {
    const Number& p = curve.base.p;
    const Number order = curve.cofactor * curve.scalar.p, trace = p + 1 - order;
    require(trace * trace <= 4 * p, "cofactor·r is outside the Hasse interval, so it is not the number of points");
    if (curve.scalar.p * curve.scalar.p > 16 * p) return;
    for (Number x = 0; x < std::min(p, Number(32)); ++x) {
        const Number w = right_side(curve, x);
        if (pow_mod(w, (p - 1) / 2, p) != 1) continue;
        // (x·w, w²) is the image of (x, √w) on an isomorphic curve, which saves taking the root.
        Curve image = curve;
        image.a = mod(curve.a * w * w, p);
        require(image.multiply(order, {mod(x * w, p), mod(w * w, p)}).infinite,
                "cofactor·r is not the number of points");
    }
}

void check(const Curve& curve) {
    const Number& p = curve.base.p;
    const Point& g = curve.generator;
    require(p > 3, "p must be greater than 3");
    require(mod(4 * curve.a * curve.a * curve.a + 27 * curve.b * curve.b, p) != 0,
            "the curve is singular: 4a³ + 27b² = 0");
    require(mod(g.y * g.y, p) == right_side(curve, g.x), "(gx, gy) is not on the curve");
    require(curve.multiply(curve.scalar.p, g).infinite, "r is not the order of (gx, gy)");
    check_cofactor(curve);
}

Curve from_table(const toml::table& table) {
    for (const auto& [key, value] : table)
        require(std::ranges::count(known_keys, key.str()) != 0,
                "line " + std::to_string(key.source().begin.line) + ": unknown key '" + std::string(key.str()) + "'");
    const auto base = read<Field>(table, "p");
    const auto element = [&](const std::string& key) {
        const auto value = read<Number>(table, key);
        require(abs(value) < base.p, key + " must lie between −p and p");
        return mod(value, base.p);
    };
    Curve curve{base, read<Field>(table, "r"), element("a"), element("b"), read<Number>(table, "cofactor"), {}};
    curve.generator.x = element("gx");
    curve.generator.y = element("gy");
    check(curve);
    return curve;
}

}  // namespace

Point Curve::add(const Point& p, const Point& q) const {
    if (p.infinite) return q;
    if (q.infinite) return p;
    if (p.x == q.x && mod(p.y + q.y, base.p) == 0) return {0, 0, true};
    const Number slope =
        p.x == q.x ? (3 * p.x * p.x + a) * inverse_mod(2 * p.y, base.p) : (q.y - p.y) * inverse_mod(q.x - p.x, base.p);
    const Number x = mod(slope * slope - p.x - q.x, base.p);
    return {x, mod(slope * (p.x - x) - p.y, base.p)};
}

Point Curve::multiply(const Number& k, const Point& p) const {
    Point sum{0, 0, true};
    for (unsigned bit = bit_length(k); bit-- > 0;) {
        sum = add(sum, sum);
        if (bit_test(k, bit)) sum = add(sum, p);
    }
    return sum;
}

Curve parse_curve(std::string_view toml, std::string_view origin) {
    try {
        return from_table(toml::parse(toml));
    } catch (const toml::parse_error& cause) {
        throw std::invalid_argument(std::string(origin) + ": line " + std::to_string(cause.source().begin.line) + ": " +
                                    std::string(cause.description()));
    } catch (const std::invalid_argument& cause) {
        throw std::invalid_argument(std::string(origin) + ": " + cause.what());
    }
}

}  // namespace secant::codegen
