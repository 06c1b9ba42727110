#include "codegen/number.hpp"

#include <algorithm>
#include <boost/multiprecision/miller_rabin.hpp>
#include <cctype>
#include <random>
#include <stdexcept>
#include <utility>

namespace secant::codegen {

Number parse_number(std::string_view text) {
    constexpr size_t longest = 1000;
    if (text.size() > longest) throw std::invalid_argument("a number has more than 1000 digits");
    std::string_view digits = text;
    const bool negative = digits.starts_with('-');
    if (negative) digits.remove_prefix(1);
    const bool hex = digits.starts_with("0x") || digits.starts_with("0X");
    if (hex) digits.remove_prefix(2);
    const auto is_digit = [&](unsigned char c) { return hex ? std::isxdigit(c) : std::isdigit(c); };
    if (digits.empty() || !std::ranges::all_of(digits, is_digit))
        throw std::invalid_argument("'" + std::string(text) + "' is not a decimal or 0x-prefixed integer");
    // Boost would read a leading zero as octal.
    digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size() - 1));
    const Number value((hex ? "0x" : "") + std::string(digits));
    return negative ? -value : value;
}

std::string to_hex(const Number& value) { return (value < 0 ? "-0x" : "0x") + abs(value).str(0, std::ios::hex); }

unsigned bit_length(const Number& value) { return value == 0 ? 0 : static_cast<unsigned>(msb(abs(value))) + 1; }

Number mod(const Number& value, const Number& modulus) {
    const Number rest = value % modulus;
    return rest < 0 ? rest + modulus : rest;
}

Number pow_mod(const Number& base, const Number& exponent, const Number& modulus) {
    return powm(mod(base, modulus), exponent, modulus);
}

Number inverse_mod(const Number& value, const Number& modulus) {
    Number rest = modulus, next_rest = mod(value, modulus), factor = 0, next_factor = 1;
    while (next_rest != 0) {
        const Number quotient = rest / next_rest;
        rest = std::exchange(next_rest, rest - quotient * next_rest);
        factor = std::exchange(next_factor, factor - quotient * next_factor);
    }
    return mod(factor, modulus);
}

bool is_probable_prime(const Number& value) {
    // Witnesses that a file's author cannot foresee, so no composite can be built to pass.
    std::mt19937_64 witnesses(std::random_device{}());
    return value == 2 || (value > 2 && miller_rabin_test(value, 32, witnesses));
}

std::vector<uint64_t> to_digits(const Number& value, unsigned bits, size_t count) {
    Number rest = mod(value, power_of_two(bits * count));
    std::vector<uint64_t> digits;
    for (size_t i = 0; i < count; ++i, rest >>= bits)
        digits.push_back(static_cast<uint64_t>(rest % power_of_two(bits)));
    return digits;
}

}  // namespace secant::codegen
