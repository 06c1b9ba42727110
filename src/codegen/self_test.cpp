#include "codegen/self_test.hpp"

#include <array>

namespace secant::codegen {
namespace {

void append(std::vector<uint64_t>& words, const Field& field, std::initializer_list<Number> values) {
    for (const Number& value : values)
        for (const uint64_t word : to_digits(mod(value, field.p), 64, field.storage_bits / 64)) words.push_back(word);
}

}  // namespace

FieldSelfTest::FieldSelfTest(const Field& field, const Number& u_squared) {
    const Number &p = field.p, unscale = inverse_mod(field.scale, p), top = power_of_two(field.bits - 1);
    // The ends of the field, long runs of ones and zeros, and two values without a pattern.
    const std::array<Number, 8> values{0, 1, p - 1, p / 2, top, top - 1, pow_mod(3, p / 3, p), pow_mod(7, p / 5, p)};
    static_assert(values.size() * values.size() == items);
    for (size_t i = 0; i < values.size(); ++i)
        for (size_t j = 0; j < values.size(); ++j) {
            const Number &a = values[i], &b = values[j], &c = values[(i + j) % values.size()],
                         &d = values[i * j % values.size()];
            append(operands, field, {a, b, c, d});
            if (u_squared != 0)
                append(results, field, {(a * c + u_squared * b * d) * unscale, (a * d + b * c) * unscale});
            else
                append(results, field,
                       {a + b, a - b, a * (p / 2 + 1), a * b * unscale, a * a * unscale, (a * b + c * d) * unscale,
                        a * unscale, a * field.scale, a * b * unscale});
        }
}

}  // namespace secant::codegen
