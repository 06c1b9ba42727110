// G1 or G2 over GMP, by the textbook's affine formulas.
#pragma once

#include <array>

#include "support/numbers.hpp"

namespace secant::test {

/// c0 + c1·u. On G1, c1 is 0.
using Pair = std::array<Big, 2>;
/// Nothing stands for infinity.
using GroupPoint = std::optional<std::array<Pair, 2>>;

struct GroupOracle {
    /// From a curve file's text.
    GroupOracle(const std::string& toml, bool g2) : degree(g2 ? 2 : 1) {
        const auto value = [&](const std::string& key) {
            const size_t found = ("\n" + toml).find("\n" + key + " = \""), start = found + key.size() + 4;
            return found == std::string::npos ? Big(0) : big(toml.substr(start, toml.find('"', start) - start));
        };
        const auto pair = [&](const std::string& first, const std::string& second) {
            return g2 ? reduced(value(second + "0"), value(second + "1")) : reduced(value(first), 0);
        };
        p = value("p");
        r = value("r");
        u_squared = value("u_squared");
        a = pair("a", "g2_a");
        b = pair("b", "g2_b");
        generator = {pair("gx", "g2_x"), pair("gy", "g2_y")};
    }

    [[nodiscard]] Pair reduced(const Big& c0, const Big& c1) const { return {mod(c0, p), mod(c1, p)}; }
    [[nodiscard]] Pair add(const Pair& x, const Pair& y) const { return reduced(x[0] + y[0], x[1] + y[1]); }
    [[nodiscard]] Pair sub(const Pair& x, const Pair& y) const { return reduced(x[0] - y[0], x[1] - y[1]); }
    [[nodiscard]] Pair scale(const Pair& x, const Big& k) const { return reduced(x[0] * k, x[1] * k); }
    [[nodiscard]] Pair mul(const Pair& x, const Pair& y) const {
        return reduced(x[0] * y[0] + u_squared * x[1] * y[1], x[0] * y[1] + x[1] * y[0]);
    }
    [[nodiscard]] Pair invert(const Pair& x) const {
        return scale({x[0], -x[1]}, inverse(x[0] * x[0] - u_squared * x[1] * x[1], p));
    }
    [[nodiscard]] Pair y_squared(const Pair& x) const { return add(mul(add(mul(x, x), a), x), b); }

    [[nodiscard]] Pair pow(Pair x, Big exponent) const {
        Pair result{1, 0};
        for (; exponent != 0; exponent >>= 1, x = mul(x, x))
            if (exponent % 2 == 1) result = mul(result, x);
        return result;
    }

    [[nodiscard]] GroupPoint sum(const GroupPoint& first, const GroupPoint& second) const {
        if (!first || !second) return first ? first : second;
        const auto& [x1, y1] = *first;
        const auto& [x2, y2] = *second;
        if (x1 == x2 && add(y1, y2) == Pair{}) return std::nullopt;
        const Pair slope =
            x1 == x2 ? mul(add(scale(mul(x1, x1), 3), a), invert(add(y1, y1))) : mul(sub(y2, y1), invert(sub(x2, x1)));
        const Pair x3 = sub(mul(slope, slope), add(x1, x2));
        return {{x3, sub(mul(slope, sub(x1, x3)), y1)}};
    }

    [[nodiscard]] GroupPoint times(Big k, GroupPoint point) const {
        GroupPoint total;
        for (; k != 0; k >>= 1, point = sum(point, point))
            if (k % 2 == 1) total = sum(total, point);
        return total;
    }

    size_t degree;
    Big p, r, u_squared;
    Pair a, b;
    GroupPoint generator;
};

}  // namespace secant::test
