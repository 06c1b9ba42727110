// What provers are written with: libsecp256k1's points, OpenSSL's hash, and published cases.
#pragma once

#include <openssl/sha.h>
#include <secp256k1.h>

#include <nlohmann/json.hpp>

#include "protocols/secp256k1/oracle.hpp"
#include "support/context_test.hpp"

namespace secant::test {

using Json = nlohmann::json;

/// Skips the test if the file is missing.
#define VECTOR_FILE(variable, name)                               \
    const auto variable = shared_file("vectors/secp256k1/" name); \
    SKIP_UNLESS(exists(variable), "the published vectors are missing")

inline Blob text(const std::string& letters) { return {letters.begin(), letters.end()}; }
inline Big reduced(const Big& k) { return mod(k, secp256k1().r); }
inline Big random_scalar(Random& random) { return reduced(from_big_endian(random_bytes(random, 40))); }

inline Blob sha256(const Blob& bytes) {
    Blob digest(32);
    SHA256(bytes.data(), bytes.size(), digest.data());
    return digest;
}

inline Big tagged(const std::string& tag, const Blob& bytes) {
    return from_big_endian(sha256(sha256(text(tag)) + sha256(text(tag)) + bytes));
}

inline const Blob generator = from_hex("0279be667ef9dcbbac55a06295ce870b07029bfcdb2dce28d959f2815b16f81798");
/// No point has x = 5.
inline const Blob off_curve = Blob{2} + bytes32(5);

using Terms = std::vector<std::pair<Big, Blob>>;

/// Compressed; zeros for infinity.
inline Blob sum_of(const Terms& terms) {
    const secp256k1_context* library = secp256k1_context_static;
    std::vector<secp256k1_pubkey> points(terms.size());
    std::vector<const secp256k1_pubkey*> finite;
    for (size_t i = 0; i < terms.size(); ++i) {
        const auto& [k, point] = terms[i];
        EXPECT_EQ(secp256k1_ec_pubkey_parse(library, &points[i], point.data(), point.size()), 1);
        if (secp256k1_ec_pubkey_tweak_mul(library, &points[i], bytes32(reduced(k)).data()) != 0)
            finite.push_back(&points[i]);
    }
    Blob out(33);
    size_t size = out.size();
    secp256k1_pubkey sum;
    if (!finite.empty() && secp256k1_ec_pubkey_combine(library, &sum, finite.data(), finite.size()) != 0)
        secp256k1_ec_pubkey_serialize(library, out.data(), &size, &sum, SECP256K1_EC_COMPRESSED);
    return out;
}

inline Blob times_g(const Big& k) { return sum_of({{k, generator}}); }
inline Blob x_only(const Blob& point) { return {point.begin() + 1, point.begin() + 33}; }

}  // namespace secant::test
