// Integers and curves over GMP: oracles that share no code with the product.
#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <optional>
#include <random>
#include <span>
#include <string>
#include <vector>

namespace secant::test {

using Big = mpz_class;
using Blob = std::vector<uint8_t>;
using Random = std::mt19937_64;

inline Big big(const std::string& text) { return Big(text, 0); }
inline size_t bits_of(const Big& n) { return mpz_sizeinbase(n.get_mpz_t(), 2); }
/// Bytes that the generator gives an element of this field.
inline size_t element_bytes(const Big& p) { return (bits_of(p) + 63) / 64 * 8; }

Big mod(const Big& n, const Big& p);
/// 0 for 0.
Big inverse(const Big& n, const Big& p);
Big power(const Big& n, const Big& exponent, const Big& p);

Big from_little_endian(std::span<const uint8_t> bytes);
Big from_big_endian(std::span<const uint8_t> bytes);
Blob little_endian(const Big& n, size_t size);
Blob big_endian(const Big& n, size_t size);
Blob from_hex(const std::string& text);
std::string hex(std::span<const uint8_t> bytes);
Blob random_bytes(Random& random, size_t size);
Blob operator+(Blob a, const Blob& b);

/// Below `limit`, and mostly such as reach rare carries: limbs of 0, 1, all ones and all ones less 1, long runs of
/// equal bits, and neighbours of 0, the limit and its half.
Big skewed_below(Random& random, const Big& limit);

/// Nothing stands for infinity.
using Point = std::optional<std::pair<Big, Big>>;

struct ReferenceCurve {
    /// From a curve file's text.
    explicit ReferenceCurve(const std::string& toml);

    [[nodiscard]] Point add(const Point& a_point, const Point& b_point) const;
    [[nodiscard]] Point negate(const Point& point) const;
    [[nodiscard]] Point multiply(const Big& k, const Point& point) const;

    Big p, a, b, r;
    Point generator;
};

}  // namespace secant::test
