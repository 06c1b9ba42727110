// BIP-352's payments to one wallet, made with libsecp256k1.
#pragma once

#include "protocols/secp256k1/secrets/reference.hpp"

namespace secant::test {

using Label = std::optional<uint32_t>;

struct Payer {
    explicit Payer(Random& random)
        : scan_secret(bytes32(1 + skewed_below(random, secp256k1().r - 1))),
          spend_secret(from_big_endian(random_bytes(random, 31))) {}

    [[nodiscard]] Wallet wallet(std::span<const uint32_t> labels = {}) const {
        return {std::span(scan_secret).first<32>(), spend_key, labels};
    }

    [[nodiscard]] Big offset(const Blob& tweak, uint32_t k, Label label) const {
        const Big t =
            tagged_scalar("BIP0352/SharedSecret", times(from_big_endian(scan_secret), tweak) + big_endian(k, 4));
        return mod(t + (label ? tagged_scalar("BIP0352/Label", scan_secret + big_endian(*label, 4)) : 0),
                   secp256k1().r);
    }

    [[nodiscard]] Blob output(const Blob& tweak, uint32_t k = 0, Label label = {}) const {
        const Blob key = times_generator(spend_secret + offset(tweak, k, label));
        return {key.begin() + 1, key.end()};
    }

    Blob scan_secret;
    Big spend_secret;
    Blob spend_key = times_generator(spend_secret);
};

inline Blob random_point(Random& random) { return times_generator(from_big_endian(random_bytes(random, 32))); }

/// As libsecp256k1 keeps it in memory.
inline Blob little_endian_point(const Blob& point) {
    Blob bytes = uncompressed(point);
    std::reverse(&bytes[1], &bytes[33]);
    std::reverse(bytes.begin() + 33, bytes.end());
    return {bytes.begin() + 1, bytes.end()};
}

}  // namespace secant::test
