// What each generated field operation must give, on stored elements.
#pragma once

#include "support/numbers.hpp"

namespace secant::test {

struct FieldOracle {
    /// `one` is how 1 is stored.
    FieldOracle(const Big& modulus, const Big& stored_one)
        : p(modulus), one(stored_one), unscale(inverse(stored_one, modulus)) {}

    [[nodiscard]] Big expected(const std::string& operation, const Big& a, const Big& b, const Big& c,
                               const Big& d) const {
        if (operation == "add") return mod(a + b, p);
        if (operation == "sub") return mod(a - b, p);
        if (operation == "half") return mod(a * (p + 1) / 2, p);
        if (operation == "mul") return mod(a * b * unscale, p);
        if (operation == "sqr") return mod(a * a * unscale, p);
        if (operation == "mul_add") return mod((a * b + c * d) * unscale, p);
        if (operation == "mul_shifted") return mod(a * b * unscale, p);
        if (operation == "decode") return mod(a * unscale, p);
        if (operation == "encode") return mod(a * one, p);
        if (operation == "neg") return mod(-a, p);
        if (operation == "invert") return mod(inverse(a, p) * one * one, p);
        throw std::invalid_argument(operation);
    }

    /// Four skewed operands. In some, the product or the square is what is skewed: that reaches the last carries of a
    /// reduction, which hardly any choice of factors does.
    [[nodiscard]] std::vector<Big> operands(Random& random) const {
        std::vector<Big> x{skewed_below(random, p), skewed_below(random, p), skewed_below(random, p),
                           skewed_below(random, p)};
        const uint64_t kind = random() % 8;
        if (kind == 0) x[1] = mod(x[1] * one * inverse(x[0], p), p);
        if (kind == 1) x[3] = mod((x[3] * one - x[0] * x[1]) * inverse(x[2], p), p);
        if (kind == 2 && p % 4 == 3) x[0] = power(x[0] * one, (p + 1) / 4, p);
        return x;
    }

    Big p, one, unscale;
};

}  // namespace secant::test
