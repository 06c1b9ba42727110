// BIP-32's derivation, against the BIP's vectors and the textbook.
#include <openssl/hmac.h>

#include <nlohmann/json.hpp>

#include "protocols/secp256k1/secrets/reference.hpp"
#include "support/context_test.hpp"
#include "support/failure.hpp"

namespace secant::test {
namespace {

constexpr uint32_t hardened = 1U << 31;

/// The fields of an xpub or an xprv that derivation uses.
struct Extended {
    explicit Extended(const std::string& base58) {
        const std::string digits = "123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz";
        Big number;
        for (const char c : base58) number = number * 58 + digits.find(c);
        const Blob bytes = big_endian(number, 82);
        index = static_cast<uint32_t>(from_big_endian(std::span(bytes).subspan(9, 4)).get_ui());
        chain_code.assign(&bytes[13], &bytes[45]);
        key.assign(&bytes[base58.starts_with("xprv") ? 46 : 45], &bytes[78]);
    }

    uint32_t index;
    Blob chain_code, key;
};

struct Children {
    Children(const Context& context, const std::vector<Blob>& parents, const std::vector<Blob>& parent_codes,
             const std::vector<uint32_t>& indices, bool are_public)
        : keys(indices.size(), are_public ? 33 : 32), chain_codes(indices.size(), 32) {
        verdicts = (are_public ? bip32_derive_public : bip32_derive_private)(context, parents, parent_codes, indices,
                                                                             keys, chain_codes, {});
    }

    Outputs keys, chain_codes;
    std::vector<Verdict> verdicts;
};

using Bip32 = ContextTest;

TEST_P(Bip32, FollowsEveryChainOfTheBip) {
    const auto path = shared_file("vectors/secp256k1/bip32.json");
    SKIP_UNLESS(std::filesystem::exists(path), "the published vectors are missing");
    const nlohmann::json vectors = nlohmann::json::parse(read_file(path));
    size_t steps = 0;
    for (const nlohmann::json& vector : vectors["valid"]) {
        const nlohmann::json& chain = vector["chains"];
        const std::string label = "Bitcoin seed";
        Outputs master(1, 64);
        hmac(context, Hash::sha512, Column(label.data(), 1, label.size()), std::vector<Blob>{from_hex(vector["seed"])},
             master);
        const Extended root(chain[0]["xprv"]);
        EXPECT_EQ(master[0], root.key + root.chain_code);
        for (size_t i = 1; i < chain.size(); ++i, ++steps) {
            for (const bool is_public : {false, true}) {
                const char* kind = is_public ? "xpub" : "xprv";
                const Extended parent(chain[i - 1][kind]), child(chain[i][kind]);
                const Children made(context, {parent.key}, {parent.chain_code}, {child.index}, is_public);
                const bool possible = !is_public || child.index < hardened;
                EXPECT_EQ(made.verdicts[0], possible ? Verdict::valid : Verdict::malformed);
                EXPECT_EQ(made.keys[0] + made.chain_codes[0], possible ? child.key + child.chain_code : Blob(65))
                    << chain[i]["path"];
            }
        }
    }
    EXPECT_EQ(steps, 13U);

    // The other invalid ones have their fault in fields that derivation does not take.
    size_t refused = 0;
    for (const nlohmann::json& vector : vectors["invalid"]) {
        const std::string reason = vector["reason"], text = vector["key"];
        if (!reason.starts_with("invalid pubkey") && !reason.starts_with("pubkey") && !reason.starts_with("private"))
            continue;
        const Extended parent(text);
        const Children made(context, {parent.key}, {parent.chain_code}, {0}, text.starts_with("xpub"));
        EXPECT_EQ(made.verdicts[0], Verdict::malformed) << reason;
        ++refused;
    }
    EXPECT_EQ(refused, 6U);
}

TEST_P(Bip32, DerivesMixedBatchesAndABadParentFailsAlone) {
    const Big n = secp256k1().r;
    std::vector<Blob> secrets, keys, codes, digests;
    std::vector<uint32_t> indices;
    for (const Big& secret : awkward_secrets(random, 200)) {
        const auto index = static_cast<uint32_t>(skewed_below(random, Big(1) << 32).get_ui());
        const Blob key = times_generator(secret), code = random_bytes(random, 32);
        const Blob message = (index >= hardened ? Blob{0} + bytes32(secret) : key) + big_endian(index, 4);
        HMAC(EVP_sha512(), code.data(), 32, message.data(), message.size(), digests.emplace_back(64).data(), nullptr);
        secrets.push_back(bytes32(secret));
        keys.push_back(random() % 2 == 0 ? key : uncompressed(key));
        codes.push_back(code);
        indices.push_back(index);
    }
    secrets[0] = bytes32(n);
    keys[0] = Blob{2} + bytes32(5);
    indices[0] = indices[1] = 0;
    codes[1].pop_back();
    const Children of_secrets(context, secrets, codes, indices, false), of_keys(context, keys, codes, indices, true);
    for (size_t i = 0; i < indices.size(); ++i) {
        const Big child = mod(from_big_endian(secrets[i]) + from_big_endian(std::span(digests[i]).first(32)), n);
        const Blob code(digests[i].begin() + 32, digests[i].end());
        const bool has_secret = i > 1, has_key = has_secret && indices[i] < hardened;
        ASSERT_EQ(of_secrets.verdicts[i], has_secret ? Verdict::valid : Verdict::malformed) << i;
        ASSERT_EQ(of_secrets.keys[i] + of_secrets.chain_codes[i], has_secret ? bytes32(child) + code : Blob(64)) << i;
        ASSERT_EQ(of_keys.verdicts[i], has_key ? Verdict::valid : Verdict::malformed) << i;
        ASSERT_EQ(of_keys.keys[i] + of_keys.chain_codes[i], has_key ? times_generator(child) + code : Blob(65)) << i;
    }
}

TEST_P(Bip32, ChildrenOfOneParentAreThoseOfThatParentRepeated) {
    std::vector<uint32_t> indices{0, 1, hardened - 1, hardened, UINT32_MAX};
    while (indices.size() < 70) indices.push_back(static_cast<uint32_t>(random()));
    const Blob code = random_bytes(random, 32), key = times_generator(6);
    const std::span<const uint8_t, 32> chain_code(code);
    // The keys of 1 and 6 differ in parity. The last three parents are malformed.
    const std::vector<Blob> parents{bytes32(1),
                                    bytes32(6),
                                    key,
                                    uncompressed(key),
                                    times_generator(1),
                                    bytes32(0),
                                    bytes32(secp256k1().r + 1),
                                    Blob{2} + bytes32(5)};
    for (size_t k = 0; k < parents.size(); ++k) {
        const Blob& parent = parents[k];
        const bool is_public = parent.size() != 32;
        const Children each(context, std::vector(indices.size(), parent), std::vector(indices.size(), code), indices,
                            is_public);
        Outputs keys(indices.size(), each.keys.size), codes(indices.size(), 32);
        const std::vector<Verdict> verdicts =
            is_public ? bip32_children_public(context, parent, chain_code, indices, keys, codes)
                      : bip32_children_private(context, std::span<const uint8_t, 32>(parent), chain_code, indices, keys,
                                               codes);
        EXPECT_EQ(verdicts[0], k < 5 ? Verdict::valid : Verdict::malformed) << k;
        EXPECT_EQ(verdicts, each.verdicts) << k;
        EXPECT_EQ(keys.bytes + codes.bytes, each.keys.bytes + each.chain_codes.bytes) << k;
    }
    EXPECT_TRUE(bip32_children_public(context, key, chain_code, {}, {}).empty());
    EXPECT_THAT([&] { return bip32_children_public(context, code, chain_code, indices, {}); },
                fails(SECANT_BAD_ARGUMENT, "`key` must have 33 or 65 bytes, not 32"));
}

ON_EVERY_BACKEND(Bip32);

}  // namespace
}  // namespace secant::test
