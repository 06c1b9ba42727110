// Tweaks, outputs and the BIP's vectors.
#include <nlohmann/json.hpp>
#include <set>

#include "protocols/bip352/payer.hpp"
#include "support/context_test.hpp"

namespace secant::test {
namespace {

using Json = nlohmann::json;

Blob joined(const std::vector<Blob>& parts) {
    Blob all;
    for (const Blob& part : parts) all = std::move(all) + part;
    return all;
}

Blob joined(const Json& texts) {
    Blob all;
    for (const Json& text : texts) all = std::move(all) + from_hex(text);
    return all;
}

Blob outpoints_of(const Json& inputs) {
    Blob all;
    for (const Json& input : inputs) {
        const Blob txid = from_hex(input["txid"]);
        all = std::move(all) + Blob(txid.rbegin(), txid.rend()) + little_endian(input["vout"].get<uint32_t>(), 4);
    }
    return all;
}

class Bip352 : public ContextTest {
protected:
    /// The input keys are those that the vectors extract for the sender.
    void receive(const Json& input_keys, const Json& given, const Json& expected) {
        Outputs tweak(1, 33);
        const Verdict verdict = bip352_tweaks(context, std::vector<Blob>{joined(input_keys)},
                                              std::vector<Blob>{outpoints_of(given["vin"])}, tweak)[0];
        if (expected["tweak"].is_null()) {
            EXPECT_EQ(verdict, Verdict::invalid);
            return;
        }
        ASSERT_EQ(hex(tweak[0]), expected["tweak"].get<std::string>());

        Scanner scanner(context);
        const Blob outputs = joined(given["outputs"]), scan_secret = from_hex(given["key_material"]["scan_priv_key"]),
                   spend_key = times_generator(from_big_endian(from_hex(given["key_material"]["spend_priv_key"])));
        const std::vector<uint32_t> labels = given["labels"];
        ASSERT_TRUE(all_valid(scanner.append(std::vector<Blob>{tweak[0]}, std::vector<Blob>{outputs})));
        std::multiset<std::string> found, wanted;
        for (const Payment& payment : scanner.scan({std::span(scan_secret).first<32>(), spend_key, labels})) {
            EXPECT_EQ(hex(payment.key), given["outputs"][payment.output].get<std::string>());
            found.insert(hex(payment.key) + hex(payment.secret_offset));
        }
        if (expected.contains("n_outputs")) {
            EXPECT_EQ(found.size(), expected["n_outputs"]);
            EXPECT_GT(given["outputs"].size(), found.size());
            return;
        }
        for (const Json& output : expected["outputs"])
            wanted.insert(output["pub_key"].get<std::string>() + output["priv_key_tweak"].get<std::string>());
        EXPECT_EQ(found, wanted);
    }
};

TEST_P(Bip352, ReceivesEveryCaseOfTheBip) {
    const auto path = shared_file("vectors/secp256k1/bip352_send_and_receive.json");
    SKIP_UNLESS(std::filesystem::exists(path), "the published vectors are missing");
    const Json cases = Json::parse(read_file(path));
    ASSERT_EQ(cases.size(), 28U);
    for (const Json& one : cases) {
        SCOPED_TRACE(one["comment"]);
        for (const Json& receiver : one["receiving"])
            receive(one["sending"][0]["expected"]["input_pub_keys"], receiver["given"], receiver["expected"]);
    }
}

TEST_P(Bip352, OnlyAFinalSumOfInfinitySkipsATransaction) {
    const Blob a = times_generator(77), minus_a = times_generator(-77), off_curve = Blob{2} + bytes32(5);
    std::vector<std::vector<Blob>> inputs{{a, minus_a, a}, {a, a, minus_a}, {minus_a, a, a}, {a, minus_a}, {}, {a, a}};
    // Long lists are summed in parts, which may be infinity too.
    for (const size_t size : {4U, 5U, 16U, 17U, 65U, 200U}) {
        std::vector<Blob> distinct(size), cancelling(size);
        for (size_t i = 0; i < size; ++i) {
            distinct[i] = random_point(random);
            cancelling[i] = i % 2 == 0 ? a : minus_a;
        }
        inputs.insert(inputs.end(), {distinct, cancelling});
    }
    const Blob low = Blob(35, 7) + Blob{1}, high = Blob(35, 7) + Blob{2};
    std::vector<Blob> keys, outpoints(inputs.size(), high + low + high);
    for (const std::vector<Blob>& list : inputs) keys.push_back(joined(list));
    keys.insert(keys.end(), {a + off_curve, keys.back() + off_curve + a, a + Blob{2},
                             Blob{4} + Blob(a.begin() + 1, a.end()), a, a});
    outpoints.insert(outpoints.end(), {low, low, low, low, {}, low + Blob{0}});

    Outputs tweaks(keys.size(), 33);
    const std::vector<Verdict> verdicts = bip352_tweaks(context, keys, outpoints, tweaks);
    for (size_t i = 0; i < keys.size(); ++i) {
        const Blob sum = i < inputs.size() ? sum_of(inputs[i]) : Blob();
        ASSERT_EQ(verdicts[i], i >= inputs.size() ? Verdict::malformed
                               : sum.empty()      ? Verdict::invalid
                                                  : Verdict::valid)
            << i;
        ASSERT_EQ(tweaks[i], sum.empty() ? Blob(33) : times(tagged_scalar("BIP0352/Inputs", low + sum), sum)) << i;
    }
    EXPECT_TRUE(tweaks[0] == tweaks[1] && tweaks[1] == tweaks[2] && verdicts[0] == Verdict::valid);
}

TEST_P(Bip352, DerivesOutputsFromEachFormOfTweak) {
    const Payer payer(random);
    const Wallet wallet = payer.wallet();
    const Blob point = random_point(random);
    const std::vector<Blob> tweaks{point,    uncompressed(point), little_endian_point(point), Blob{2} + bytes32(5),
                                   Blob(64), Blob(32, 2)};
    for (const uint32_t k : {0U, 0x01020304U}) {
        Outputs outputs(tweaks.size(), k == 0 ? 8 : 32);
        const std::vector<Verdict> verdicts =
            bip352_outputs(context, wallet.scan_secret, wallet.spend_key, k, tweaks, outputs);
        Blob expected = payer.output(point, k);
        expected.resize(outputs.size);
        for (size_t i = 0; i < tweaks.size(); ++i) {
            EXPECT_EQ(verdicts[i], i < 3 ? Verdict::valid : Verdict::malformed) << i;
            EXPECT_EQ(outputs[i], i < 3 ? expected : Blob(outputs.size)) << i;
        }
    }
    const auto outcome = [&](const Blob& scan_secret, const Blob& spend_key) {
        Outputs output(1, 32);
        const Verdict verdict = bip352_outputs(context, std::span(scan_secret).first<32>(), spend_key, 0,
                                               std::vector<Blob>{point}, output)[0];
        return std::pair(verdict, output[0]);
    };
    const Big t = payer.offset(point, 0, {});
    const Blob doubled = times_generator(2 * t);
    EXPECT_EQ(outcome(payer.scan_secret, times_generator(t)),
              std::pair(Verdict::valid, Blob(doubled.begin() + 1, doubled.end())));
    EXPECT_EQ(outcome(payer.scan_secret, times_generator(-t)), std::pair(Verdict::invalid, Blob(32)));
    EXPECT_EQ(outcome(payer.scan_secret, tweaks[3]), std::pair(Verdict::malformed, Blob(32)));
    EXPECT_EQ(outcome(bytes32(secp256k1().r), payer.spend_key), std::pair(Verdict::malformed, Blob(32)));
}

ON_EVERY_BACKEND(Bip352);

}  // namespace
}  // namespace secant::test
