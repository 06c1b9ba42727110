// The consensus specification's cases, and real signatures.
#include <list>
#include <numeric>

#include "protocols/bls/fixture.hpp"
#include "support/vector_table.hpp"

namespace secant::test {
namespace {

class BlsPublished : public BlsTest {
protected:
    void SetUp() override { NEEDS_ETHEREUM_VECTORS(); }

    static Set set_of(const json& input) {
        return {bytes_of_hex(input["message"]),
                input.contains("pubkey") ? bytes_of_hex(input["pubkey"]) : joined(list_of(input["pubkeys"])),
                bytes_of_hex(input["signature"])};
    }

    /// Each case alone, and all in one call.
    void expect_sets(const std::string& file, size_t cases, BlsOptions options = {}) const {
        std::vector<Set> sets;
        std::vector<Verdict> alone;
        for (const json& one : ethereum_cases(file)) {
            if (!one["input"].contains("message")) continue;
            sets.push_back(set_of(one["input"]));
            alone.push_back(verify({sets.back()}, options)[0]);
            EXPECT_EQ(alone.back() == Verdict::valid, one["output"] == true) << one["name"];
        }
        EXPECT_EQ(sets.size(), cases);
        EXPECT_EQ(verify(sets, options), alone) << file;
    }
};

TEST_P(BlsPublished, Sets) {
    expect_sets("eth-bls-verify", 22);
    expect_sets("eth-bls-fast_aggregate_verify", 9);
    expect_sets("eth-bls-eth_fast_aggregate_verify", 9, {.allow_no_keys = true});
    expect_sets("eth-bls-opposite-keys", 1);
}

TEST_P(BlsPublished, BatchesAndAggregatesOverManyMessages) {
    size_t cases = 0;
    for (const char* file : {"eth-bls-batch_verify", "eth-bls-aggregate_verify", "eth-bls-opposite-keys"})
        for (const json& one : ethereum_cases(file)) {
            const json& input = one["input"];
            if (!input.contains("messages")) continue;
            const std::vector<Blob> messages = list_of(input["messages"]), keys = list_of(input["pubkeys"]);
            const Verdict verdict =
                input.contains("signatures")
                    ? bls_batch_verdict(bls_verify(context, messages, keys, list_of(input["signatures"])))
                    : bls_aggregate_verify(context, messages, keys, bytes_of_hex(input["signature"]));
            EXPECT_EQ(verdict == Verdict::valid, one["output"] == true) << one["name"];
            ++cases;
        }
    EXPECT_EQ(cases, 8);
}

TEST_P(BlsPublished, SignaturesAreTheSecretTimesTheHash) {
    size_t cases = 0;
    for (const json& one : ethereum_cases("eth-bls-sign")) {
        if (one["output"].is_null()) continue;
        const Blob secret = little_endian(big(one["input"]["privkey"]), 32);
        Blob hash(192), product(192);
        bls_hash_to_curve(context, Group::g2, bls_signature_tag,
                          std::vector<Blob>{bytes_of_hex(one["input"]["message"])}, {hash.data(), 1});
        multiply_points_var(context, {curve, Group::g2}, {secret.data(), 1}, {hash.data(), 1}, {product.data(), 1});
        EXPECT_EQ(compress_points(context, {curve, Group::g2}, {product.data(), 1}), bytes_of_hex(one["output"]));
        ++cases;
    }
    EXPECT_EQ(cases, 7);
}

TEST_P(BlsPublished, SumsOfSignatures) {
    std::vector<Blob> lists;
    std::vector<Verdict> verdicts;
    Blob expected;
    for (const json& one : ethereum_cases("eth-bls-aggregate")) {
        lists.push_back(joined(list_of(one["input"])));
        verdicts.push_back(one["output"].is_null() ? Verdict::malformed : Verdict::valid);
        expected = expected + (one["output"].is_null() ? Blob(96) : bytes_of_hex(one["output"]));
    }
    for (const auto& row : read_vector_table(shared_file("vectors/ethereum/mainnet-attestation-signatures.csv"))) {
        lists.push_back(bytes_of_hex(row.at("signature")));
        verdicts.push_back(Verdict::valid);
        expected = expected + lists.back();
    }
    Blob sums(expected.size(), 0xa5);
    EXPECT_EQ(lists.size(), 5 + 241);
    EXPECT_EQ(bls_aggregate_signatures(context, lists, {sums.data(), lists.size(), 96}), verdicts);
    EXPECT_EQ(sums, expected);
}

TEST_P(BlsPublished, EncodingsAreMalformedAndPointsOutsideTheGroupsInvalid) {
    for (const bool is_key : {true, false})
        for (const json& one : ethereum_cases(is_key ? "eth-bls-deserialization_g1" : "eth-bls-deserialization_g2")) {
            const std::string name = one["name"];
            const std::vector<Blob> item{bytes_of_hex(one["input"].front())};
            // The second has x = 0, which is on the curve of G1.
            const bool is_outside =
                name.find("not_in_G") != std::string::npos || (is_key && name.ends_with("infinity_with_false_b_flag"));
            Blob sum(96);
            const Verdict expected = is_outside                                             ? Verdict::invalid
                                     : one["output"] != true                                ? Verdict::malformed
                                     : is_key && name.find("infinity") != std::string::npos ? Verdict::invalid
                                                                                            : Verdict::valid;
            EXPECT_EQ(
                is_key ? BlsKeys(context).append(item) : bls_aggregate_signatures(context, item, {sum.data(), 1, 96}),
                std::vector{expected})
                << name;
        }
}

TEST_P(BlsPublished, DepositsAndRegistrations) {
    std::vector<Set> sets;
    for (const std::string file : {"deposits-eip4881", "deposits-cli", "mainnet-validator-registrations"})
        for (const auto& row : read_vector_table(shared_file("vectors/ethereum/" + file + ".csv")))
            sets.push_back({bytes_of_hex(row.at("message")), bytes_of_hex(row.at("public key")),
                            bytes_of_hex(row.at("signature"))});
    std::vector expected(384 + 15 + 21, Verdict::valid);
    EXPECT_EQ(verify(sets), expected);
    std::swap(sets[7].signature, sets[400].signature);
    expected[7] = expected[400] = Verdict::invalid;
    EXPECT_EQ(verify(sets), expected);
}

TEST_P(BlsPublished, SyncCommittees) {
    const BlsKeys table(context);
    std::list<std::vector<uint32_t>> members;
    std::vector<std::span<const uint32_t>> committees;
    std::vector<Blob> messages, bits, signatures;
    for (const json& committee : ethereum_cases("mainnet-sync-committees")) {
        const std::vector<Blob> keys = list_of(committee["pubkeys"]);
        std::vector<uint32_t>& indices = members.emplace_back(keys.size());
        std::iota(indices.begin(), indices.end(), table.size());
        EXPECT_TRUE(all_valid(table.append(keys)));
        Blob sum(48);
        EXPECT_TRUE(all_valid(bls_aggregate_keys(context, std::vector<Blob>{joined(keys)}, {sum.data(), 1, 48})));
        EXPECT_EQ(sum, bytes_of_hex(committee["aggregate_pubkey"]));
        for (const json& aggregate : committee["aggregates"]) {
            committees.emplace_back(indices);
            messages.push_back(bytes_of_hex(aggregate["message"]));
            bits.push_back(bytes_of_hex(aggregate["bits"]));
            signatures.push_back(bytes_of_hex(aggregate["signature"]));
        }
        // Each time, so that the device's copy of the table must grow.
        EXPECT_TRUE(all_valid(table.verify_committees(messages, committees, bits, signatures)));
    }
    EXPECT_EQ(table.size(), 5 * 512);
    bits[1][9] ^= 4;
    std::vector expected(messages.size(), Verdict::valid);
    expected[1] = Verdict::invalid;
    EXPECT_EQ(table.verify_committees(messages, committees, bits, signatures), expected);
}

ON_EVERY_DEVICE(BlsPublished);

}  // namespace
}  // namespace secant::test
