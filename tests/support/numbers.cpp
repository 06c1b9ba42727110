#include "support/numbers.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/hex.hpp>

namespace secant::test {

Big mod(const Big& n, const Big& p) {
    Big rest;
    mpz_mod(rest.get_mpz_t(), n.get_mpz_t(), p.get_mpz_t());
    return rest;
}

Big inverse(const Big& n, const Big& p) {
    Big result;
    return mpz_invert(result.get_mpz_t(), n.get_mpz_t(), p.get_mpz_t()) != 0 ? result : Big(0);
}

Big power(const Big& n, const Big& exponent, const Big& p) {
    Big result;
    mpz_powm(result.get_mpz_t(), n.get_mpz_t(), exponent.get_mpz_t(), p.get_mpz_t());
    return result;
}

Big from_little_endian(std::span<const uint8_t> bytes) {
    Big n;
    mpz_import(n.get_mpz_t(), bytes.size(), -1, 1, 0, 0, bytes.data());
    return n;
}

Big from_big_endian(std::span<const uint8_t> bytes) { return from_little_endian(Blob(bytes.rbegin(), bytes.rend())); }

Blob little_endian(const Big& n, size_t size) {
    if (n < 0 || bits_of(n) > 8 * size) throw std::out_of_range("the number does not fit");
    Blob bytes(size);
    mpz_export(bytes.data(), nullptr, -1, 1, 0, 0, n.get_mpz_t());
    return bytes;
}

Blob big_endian(const Big& n, size_t size) {
    const Blob bytes = little_endian(n, size);
    return {bytes.rbegin(), bytes.rend()};
}

Blob from_hex(const std::string& text) {
    Blob bytes;
    boost::algorithm::unhex(text, std::back_inserter(bytes));
    return bytes;
}

std::string hex(std::span<const uint8_t> bytes) {
    std::string text;
    boost::algorithm::hex_lower(bytes.begin(), bytes.end(), std::back_inserter(text));
    return text;
}

Blob random_bytes(Random& random, size_t size) {
    Blob bytes(size);
    std::ranges::generate(bytes, [&] { return static_cast<uint8_t>(random()); });
    return bytes;
}

Blob operator+(Blob a, const Blob& b) {
    a.insert(a.end(), b.begin(), b.end());
    return a;
}

Big skewed_below(Random& random, const Big& limit) {
    const size_t bits = bits_of(limit - 1);
    const std::array<uint32_t, 6> limbs{0, 1, 0xffffffff, 0xfffffffe, 0xffffffff, 0x80000000};
    Big n;
    switch (random() % 8) {
        case 0: n = limit * (random() % 3) / 2 + random() % 7 - 3; break;
        case 1: n = from_little_endian(random_bytes(random, bits / 8 + 1)); break;
        case 2: n = (Big(1) << random() % bits) * (random() % 2 == 0 ? 1 : -1) + random() % 3 - 1; return mod(n, limit);
        case 3:
            for (bool ones = random() % 2 == 0; bits_of(n) <= bits; ones = !ones) {
                const size_t run = 1 + random() % 90;
                n = ones ? ((n + 1) << run) - 1 : Big(n << run);
            }
            break;
        default:
            for (size_t i = 0; i < bits; i += 32) n = (n << 32) + limbs[random() % limbs.size()];
    }
    return mod(n < 0 || n <= limit + 3 ? n : mod(n, Big(1) << bits), limit);
}

ReferenceCurve::ReferenceCurve(const std::string& toml) {
    const auto value = [&](const std::string& key) {
        const size_t start = ("\n" + toml).find("\n" + key + " = \"") + key.size() + 4;
        return big(toml.substr(start, toml.find('"', start) - start));
    };
    p = value("p");
    a = mod(value("a"), p);
    b = mod(value("b"), p);
    r = value("r");
    generator = {value("gx"), value("gy")};
}

Point ReferenceCurve::add(const Point& a_point, const Point& b_point) const {
    if (!a_point || !b_point) return a_point ? a_point : b_point;
    if (a_point == negate(b_point)) return std::nullopt;
    const auto& [x1, y1] = *a_point;
    const auto& [x2, y2] = *b_point;
    const Big slope = x1 == x2 ? Big((3 * x1 * x1 + a) * inverse(2 * y1, p)) : Big((y2 - y1) * inverse(x2 - x1, p));
    const Big x3 = mod(slope * slope - x1 - x2, p);
    return {{x3, mod(slope * (x1 - x3) - y1, p)}};
}

Point ReferenceCurve::negate(const Point& point) const {
    return point ? Point({point->first, mod(-point->second, p)}) : point;
}

Point ReferenceCurve::multiply(const Big& k, const Point& point) const {
    Point sum, doubled = point;
    for (Big rest = k; rest != 0; rest >>= 1, doubled = add(doubled, doubled))
        if (rest % 2 == 1) sum = add(sum, doubled);
    return sum;
}

}  // namespace secant::test
