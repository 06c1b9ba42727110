// Integers of any size, and the number theory that the generator needs.
#pragma once

#include <boost/multiprecision/cpp_int.hpp>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace secant::codegen {

using Number = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

/// Reads a decimal integer, or a hexadecimal one after "0x", with an optional minus sign.
/// Like all of the generator, throws std::invalid_argument with the cause.
Number parse_number(std::string_view text);

std::string to_hex(const Number& value);
unsigned bit_length(const Number& value);
inline Number power_of_two(size_t exponent) { return Number(1) << exponent; }

/// The residue in [0, modulus), for negative values too.
Number mod(const Number& value, const Number& modulus);
Number pow_mod(const Number& base, const Number& exponent, const Number& modulus);
/// The value must be coprime to the modulus.
Number inverse_mod(const Number& value, const Number& modulus);
bool is_probable_prime(const Number& value);

/// `count` digits of `bits` bits (at most 64), least significant first. Negative values wrap.
std::vector<uint64_t> to_digits(const Number& value, unsigned bits, size_t count);

}  // namespace secant::codegen
