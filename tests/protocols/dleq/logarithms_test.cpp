#include "protocols/secp256k1/provers.hpp"
#include "support/vector_table.hpp"

namespace secant::test {
namespace {

using enum Verdict;
using Logarithms = ContextTest;

TEST_P(Logarithms, GiveThePublishedVerdictsOfBip374) {
    VECTOR_FILE(path, "bip374_verify_proof.csv");
    std::map<std::string, std::vector<Blob>> c;
    std::vector<Verdict> expected;
    for (const auto& row : read_vector_table(path)) {
        for (const char* name : {"point_G", "point_A", "point_B", "point_C", "proof", "message"})
            c[name].push_back(from_hex(row.at(name)));
        expected.push_back(row.at("result_success") == "TRUE" ? valid : invalid);
    }
    EXPECT_EQ(expected.size(), 15);
    EXPECT_EQ(dleq_verify(context, c["point_G"], c["point_A"], c["point_B"], c["point_C"], c["proof"], c["message"]),
              expected);
    EXPECT_EQ(ufsecp::dleq_verify(context, c["point_G"], c["point_A"], c["point_B"], c["point_C"], c["proof"]),
              std::vector(15, invalid));
}

TEST_P(Logarithms, EqualOnesAreProvedWhenPointsCoincide) {
    const Big n = secp256k1().r;
    std::vector<Blob> a, b, c, proofs, messages;
    const auto extreme = [&]() -> Big { return 1 + skewed_below(random, n - 1); };
    for (size_t i = 0; i < 150; ++i) {
        const Big secret = i % 3 == 0 ? Big(i % 2 == 0 ? Big(1) : n - 1) : extreme(), base = extreme(), k = extreme();
        a.push_back(times_g(secret));
        b.push_back(times_g(base));
        c.push_back(times_g(secret * base));
        messages.push_back(random_bytes(random, i % 2 * 32));
        const Big e =
            tagged("BIP0374/challenge", a[i] + b[i] + c[i] + generator + times_g(k) + times_g(k * base) + messages[i]);
        proofs.push_back(bytes32(e) + bytes32(reduced(k + e * secret)));
        if (i % 5 == 0) b[i] = uncompressed(b[i]);
    }
    std::vector<Verdict> expected(a.size(), valid);
    c[10] = off_curve;
    messages[11].pop_back();
    proofs[12] = Blob(32) + bytes32(n);
    proofs[13] = Blob(64);
    c[14] = times_g(random_scalar(random));
    std::ranges::copy(std::array{malformed, malformed, malformed, invalid, invalid}, &expected[10]);
    EXPECT_EQ(dleq_verify(context, empty_items(a.size()), a, b, c, proofs, messages), expected);
}

TEST_P(Logarithms, KnownOnesAreProvedForKeysOfEitherSize) {
    std::vector<Blob> messages, keys, proofs;
    for (size_t i = 0; i < 40; ++i) {
        const Big secret = 1 + skewed_below(random, secp256k1().r - 1), k = random_scalar(random);
        const Blob key = times_g(secret), nonce = times_g(k);
        messages.push_back(random_bytes(random, 32));
        const Big e = tagged("ZK/knowledge", x_only(nonce) + key + generator + messages[i]);
        const bool negated = (nonce[0] == 3) != (i == 0);
        proofs.push_back(x_only(nonce) + bytes32(reduced(e * secret + (negated ? -k : k))));
        keys.push_back(i % 2 == 0 ? key : uncompressed(key));
    }
    std::vector<Verdict> expected(keys.size(), valid);
    expected[0] = invalid;
    keys[1] = off_curve;
    expected[1] = malformed;
    EXPECT_EQ(ufsecp::knowledge_verify(context, messages, keys, proofs), expected);
}

ON_EVERY_BACKEND(Logarithms);

}  // namespace
}  // namespace secant::test
