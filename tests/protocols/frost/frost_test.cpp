#include "protocols/secp256k1/provers.hpp"

namespace secant::test {
namespace {

using enum Verdict;

const Blob suite = text("FROST-secp256k1-SHA256-v1");

Big hash_to_scalar(const std::string& purpose, const Blob& message) {
    Blob domain = suite + text(purpose);
    domain.push_back(static_cast<uint8_t>(domain.size()));
    const Blob b0 = sha256(Blob(64) + message + Blob{0, 48, 0} + domain), b1 = sha256(b0 + Blob{1} + domain);
    const Blob b2 = sha256(bytes32(from_big_endian(b0) ^ from_big_endian(b1)) + Blob{2} + domain);
    return reduced(from_big_endian(b1 + b2) >> 128);
}

struct Signings {
    /// Signs as RFC 9591 does, and lists the signers in no order.
    void add(Random& random, size_t count) {
        struct Signer {
            Big id, d, e, secret, rho;
        };
        std::vector<Signer> all;
        Blob list;
        for (Big id = 0; all.size() < count;) {
            id += 1 + (random() % 2 == 0 ? Big(0) : random_scalar(random) >> 16);
            all.push_back({id, random_scalar(random), random_scalar(random), random_scalar(random), 0});
            list = list + bytes32(id) + times_g(all.back().d) + times_g(all.back().e);
        }
        signers.push_back(count);
        const Blob key = group_keys.emplace_back(times_g(random_scalar(random)));
        const Blob message = messages.emplace_back(random_bytes(random, random() % 200));
        const Blob prefix = key + sha256(suite + text("msg") + message) + sha256(suite + text("com") + list);
        Big nonce = 0;
        for (Signer& signer : all) {
            signer.rho = hash_to_scalar("rho", prefix + bytes32(signer.id));
            nonce += signer.d + signer.rho * signer.e;
        }
        const Big challenge = hash_to_scalar("chal", times_g(nonce) + key + message);
        std::shuffle(all.begin(), all.end(), random);
        for (const Signer& signer : all) {
            Big factor = challenge;
            for (const Signer& other : all)
                if (&other != &signer)
                    factor = reduced(factor * other.id * inverse(reduced(other.id - signer.id), secp256k1().r));
            identifiers.push_back(bytes32(signer.id));
            hiding.push_back(times_g(signer.d));
            binding.push_back(times_g(signer.e));
            keys.push_back(times_g(signer.secret));
            shares.push_back(bytes32(reduced(signer.d + signer.rho * signer.e + factor * signer.secret)));
        }
    }

    std::vector<Verdict> verify(const Context& context) const {
        return frost_verify_shares(context, {signers, group_keys, messages},
                                   {identifiers, hiding, binding, keys, shares});
    }

    std::vector<size_t> signers;
    std::vector<Blob> group_keys, messages, identifiers, hiding, binding, keys, shares;
};

using Frost = ContextTest;

TEST_P(Frost, AcceptsTheSharesOfRfc9591) {
    VECTOR_FILE(path, "rfc9591_frost_secp256k1_sha256.json");
    const Json json = Json::parse(read_file(path)), &inputs = json.at("inputs");
    Signings s;
    s.signers = {2};
    s.group_keys = {from_hex(inputs.at("group_public_key"))};
    s.messages = {from_hex(inputs.at("message"))};
    for (size_t i = 0; i < 2; ++i) {
        const Json& first = json.at("round_one_outputs").at("outputs")[i];
        const size_t id = first.at("identifier");
        s.identifiers.push_back(bytes32(id));
        s.hiding.push_back(from_hex(first.at("hiding_nonce_commitment")));
        s.binding.push_back(from_hex(first.at("binding_nonce_commitment")));
        s.keys.push_back(
            times_g(from_big_endian(from_hex(inputs.at("participant_shares")[id - 1].at("participant_share")))));
        s.shares.push_back(from_hex(json.at("round_two_outputs").at("outputs")[i].at("sig_share")));
    }
    EXPECT_EQ(s.verify(context), (std::vector{valid, valid}));
    s.messages[0].push_back(0);
    EXPECT_EQ(s.verify(context), (std::vector{invalid, invalid}));
}

TEST_P(Frost, ABadShareFailsAloneAndABadListFailsItsSigning) {
    Signings s;
    for (int i = 0; i < 10; ++i) s.add(random, 3);
    for (const size_t count : {1, 0, 40, 2}) s.add(random, count);
    std::vector<Verdict> expected(s.shares.size(), valid);
    const auto spoil = [&](size_t signing, Verdict verdict) { std::fill_n(&expected[3 * signing], 3, verdict); };

    s.shares[0][31] ^= 1;
    expected[0] = invalid;
    s.shares[3].clear();
    s.shares[4] = bytes32(secp256k1().r);
    s.keys[6] = off_curve;
    expected[3] = expected[4] = expected[6] = malformed;
    s.hiding[9] = generator;  // which changes every binding factor
    spoil(3, invalid);
    s.binding[13] = off_curve;
    s.identifiers[15] = s.identifiers[17];
    s.identifiers[18] = Blob(32);
    s.identifiers[21] = bytes32(secp256k1().r + 1);
    s.group_keys[8] = off_curve;
    for (size_t signing = 4; signing <= 8; ++signing) spoil(signing, malformed);
    EXPECT_EQ(s.verify(context), expected);

    s.signers.back() += 1;
    EXPECT_THROW(s.verify(context), Error);
}

TEST_P(Frost, WorksInChunksAndPassesOverASigningThatIsTooLarge) {
    Signings s;
    for (int i = 0; i < 60; ++i) s.add(random, 5);
    std::vector<Verdict> expected(s.shares.size(), valid);
    s.add(random, 1);
    s.signers.back() = 4097;
    expected.resize(expected.size() + 4097, malformed);
    for (auto* column : {&s.hiding, &s.binding, &s.keys, &s.shares}) column->resize(expected.size(), column->back());
    while (s.identifiers.size() < expected.size()) s.identifiers.push_back(bytes32(s.identifiers.size()));
    s.add(random, 2);
    expected.resize(s.shares.size(), valid);
    EXPECT_EQ(s.verify(open(1 << 20)), expected);
}

ON_EVERY_BACKEND(Frost);

}  // namespace
}  // namespace secant::test
