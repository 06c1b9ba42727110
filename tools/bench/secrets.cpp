#include "bench/secrets.hpp"

#include <boost/multiprecision/cpp_int.hpp>
#include <cstring>

namespace secant::cli::bench {
namespace {

using Wide = boost::multiprecision::uint512_t;

Wide number(const Bytes<32>& bytes) {
    Wide n;
    return import_bits(n, bytes.begin(), bytes.end());
}

Bytes<32> reduced(const Wide& n) {
    static const Wide order("0xfffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141");
    Bytes<32> bytes{};
    export_bits(n % order, bytes.rbegin(), 8, false);
    return bytes;
}

}  // namespace

Scalars random_scalars(std::mt19937_64& random, size_t count) {
    Scalars scalars(count);
    for (Bytes<32>& scalar : scalars) {
        const std::array words{random(), random(), random(), random()};
        std::memcpy(scalar.data(), words.data(), scalar.size());
    }
    return scalars;
}

Bytes<32> scalar_sum(const Bytes<32>& a, const Bytes<32>& b) { return reduced(number(a) + number(b)); }
Bytes<32> scalar_product(const Bytes<32>& a, const Bytes<32>& b) { return reduced(number(a) * number(b)); }

}  // namespace secant::cli::bench
