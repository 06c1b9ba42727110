// libsecp256k1 as the oracle, and signatures built to reach rare cases.
#pragma once

#include "secant/secant.hpp"
#include "support/numbers.hpp"

namespace secant {
std::ostream& operator<<(std::ostream& out, Verdict verdict);
}

namespace secant::test {

struct Signed {
    Blob message, key, signature;
    uint8_t recovery_id = 0;
};

const ReferenceCurve& secp256k1();
inline Blob bytes32(const Big& n) { return big_endian(n, 32); }
inline Big r_of(const Signed& item) { return from_big_endian(std::span(item.signature).first(32)); }
inline Big s_of(const Signed& item) { return from_big_endian(std::span(item.signature).last(32)); }

/// With a compressed key.
Signed sign_ecdsa(const Big& secret, const Blob& message);
Signed sign_schnorr(const Big& secret, const Blob& message);
/// The item with the key for which it is valid, if there is one.
std::optional<Signed> with_fitting_key(const Big& z, const Big& r, const Big& s, uint8_t recovery_id);
/// A valid signature whose verification computes u1·G + u2·key, for key = secret·G.
Signed with_multipliers(const Big& secret, const Big& u1, const Big& u2);

/// With the prefix 04, or with 06 or 07.
Blob uncompressed(const Blob& key, bool hybrid = false);

Verdict expected_ecdsa(const Signed& item, bool low_s);
Verdict expected_schnorr(const Signed& item);
/// With the compressed key, or zeros.
std::pair<Verdict, Blob> expected_recovery(const Signed& item);

/// Valid ECDSA items: ordinary ones, ones with extreme numbers, and ones whose sums meet equal or opposite points.
std::vector<Signed> ecdsa_cases(Random& random, size_t count);
/// Changes one bit, number or length.
Signed damaged(Signed item, Random& random);

struct Columns {
    explicit Columns(const std::vector<Signed>& items);
    std::vector<Blob> messages, keys, signatures;
    std::vector<Bytes<1>> recovery_ids;
};

}  // namespace secant::test
