// Tweaks of keys, against BIP-341's vectors and libsecp256k1.
#include <nlohmann/json.hpp>

#include "protocols/secp256k1/secrets/reference.hpp"
#include "support/context_test.hpp"

namespace secant::test {
namespace {

class Tweaks : public ContextTest {
protected:
    Tweaks() {
        for (const Big& secret : numbers) {
            const Blob key = times_generator(secret);
            secrets.push_back(bytes32(secret));
            keys.push_back(random() % 2 == 0 ? key : uncompressed(key));
            x_only.emplace_back(key.begin() + 1, key.end());
            even.push_back(key[0] == 2 ? secret : Big(n - secret));
        }
    }

    /// What the two calls must have given for an item whose secret becomes `sum`.
    void expect_sum(size_t i, const Big& sum, bool well_formed = true) const {
        const Big secret = mod(sum, n);
        const Verdict verdict = !well_formed ? Verdict::malformed : secret == 0 ? Verdict::invalid : Verdict::valid;
        const bool valid = verdict == Verdict::valid;
        EXPECT_EQ(of_secrets[i], verdict) << i;
        EXPECT_EQ(of_keys[i], verdict) << i;
        EXPECT_EQ(new_secrets[i], valid ? bytes32(secret) : Blob(32)) << i;
        EXPECT_EQ(new_keys[i], valid ? times_generator(secret) : Blob(33)) << i;
    }

    const Big n = secp256k1().r;
    const std::vector<Big> numbers = awkward_secrets(random, 60);
    std::vector<Blob> secrets, keys, x_only;
    std::vector<Big> even;
    Outputs new_secrets{numbers.size(), 32}, new_keys{numbers.size(), 33};
    std::vector<Verdict> of_secrets, of_keys;
};

TEST_P(Tweaks, AddToSecretsAndKeysAlikeAndABadItemFailsAlone) {
    // Sums that double the key, cancel it, or leave it, with either sign.
    std::vector<Blob> tweaks;
    for (size_t i = 0; i < secrets.size(); ++i) {
        const std::array<Big, 5> kinds{skewed_below(random, n), even[i], n - even[i], 0, n - 1};
        tweaks.push_back(bytes32(kinds[i % 2 == 0 ? 0 : i % kinds.size()]));
    }
    tweaks[0] = bytes32(n);
    tweaks[1].pop_back();
    secrets[2] = bytes32(0);
    secrets[3] = bytes32(n);
    x_only[2] = x_only[3] = bytes32(5);
    keys[2] = Blob{2} + bytes32(5);
    keys[3].resize(34);

    for (const auto& [given, is_flagged, is_even] :
         {std::tuple{&keys, false, false}, {&keys, true, true}, {&x_only, false, true}}) {
        of_secrets = tweak_secret_keys(context, secrets, tweaks, new_secrets, {.x_only = is_even});
        of_keys = tweak_public_keys(context, *given, tweaks, new_keys, {.x_only = is_flagged});
        for (size_t i = 0; i < secrets.size(); ++i)
            expect_sum(i, (is_even ? even[i] : from_big_endian(secrets[i])) + from_big_endian(tweaks[i]), i > 3);
        EXPECT_GT(std::ranges::count(of_keys, Verdict::invalid), 0);
    }
}

TEST_P(Tweaks, OfTaprootTakeATreeOrNone) {
    std::vector<Blob> roots;
    for (size_t i = 0; i < secrets.size(); ++i) roots.push_back(random_bytes(random, i == 0 ? 31 : i % 2 * 32));
    roots[1] = Blob(32);
    of_secrets = taproot_secret_keys(context, secrets, roots, new_secrets);
    of_keys = taproot_public_keys(context, keys, roots, new_keys);
    for (size_t i = 0; i < secrets.size(); ++i)
        expect_sum(i, even[i] + tagged_scalar("TapTweak", x_only[i] + roots[i]), i != 0);

    of_secrets = taproot_secret_keys(context, secrets, std::nullopt, new_secrets);
    of_keys = taproot_public_keys(context, x_only, std::nullopt, new_keys);
    for (size_t i = 0; i < secrets.size(); ++i) expect_sum(i, even[i] + tagged_scalar("TapTweak", x_only[i]));
}

TEST_P(Tweaks, OfTaprootAreThoseOfTheBip) {
    const auto path = shared_file("vectors/secp256k1/bip341_wallet.json");
    SKIP_UNLESS(std::filesystem::exists(path), "the published vectors are missing");
    const nlohmann::json vectors = nlohmann::json::parse(read_file(path));
    const auto one = [](const nlohmann::json& text) {
        return std::vector<Blob>(1, text.is_null() ? Blob() : from_hex(text));
    };
    Outputs made(1, 32);
    size_t cases = 0;
    for (const nlohmann::json& item : vectors["scriptPubKey"]) {
        EXPECT_TRUE(all_valid(taproot_public_keys(context, one(item["given"]["internalPubkey"]),
                                                  one(item["intermediary"]["merkleRoot"]), made)));
        EXPECT_EQ(made[0], from_hex(item["intermediary"]["tweakedPubkey"]));
        ++cases;
    }
    for (const nlohmann::json& item : vectors["keyPathSpending"][0]["inputSpending"]) {
        EXPECT_TRUE(all_valid(taproot_secret_keys(context, one(item["given"]["internalPrivkey"]),
                                                  one(item["given"]["merkleRoot"]), made)));
        EXPECT_EQ(made[0], from_hex(item["intermediary"]["tweakedPrivkey"]));
        ++cases;
    }
    EXPECT_EQ(cases, 14U);
}

ON_EVERY_DEVICE(Tweaks);

}  // namespace
}  // namespace secant::test
