// libbitcoin's header on devices that work. faults/libbitcoin_test.cpp has those that do not.
#include <gmock/gmock.h>

#include <future>

#include "compat/ufsecp/backends.hpp"
#include "compat/ufsecp/libbitcoin_rows.hpp"
#include "protocols/secp256k1/oracle.hpp"
#include "support/child.hpp"
#include "support/process.hpp"
#include "support/vector_table.hpp"

namespace secant::test {
namespace {

/// A process keeps the device that its first call chose, so each device is tried in a new one.
using LibbitcoinOn = testing::TestWithParam<std::string>;

TEST_P(LibbitcoinOn, GivesEachRowsResultAndTellsAGpuFromACpu) {
    const Outcome outcome =
        shell("SECANT_DEVICE=" + GetParam() + " " + quote(built_file("test-bin/libbitcoin_timing")) + " 201 1");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, testing::StartsWith(GetParam()));
    EXPECT_EQ(outcome.err.find("libufsecp"), std::string::npos) << outcome.err;
}

INSTANTIATE_TEST_SUITE_P(Device, LibbitcoinOn, testing::ValuesIn(first_devices()),
                         [](const auto& test) { return identifier(test.param); });

TEST(Libbitcoin, PassesARealBlockAndFailsOnlyWrongPairings) {
    for (const std::string scheme : {"ecdsa", "schnorr"}) {
        const auto path = shared_file("samples/bitcoin-866342-" + scheme + ".csv");
        SKIP_UNLESS(exists(path), "the samples are missing");
        std::vector<Blob> digests, keys, signatures;
        for (const auto& row : read_vector_table(path)) {
            if (from_hex(row.at("public key")).size() > 33) continue;
            digests.push_back(from_hex(row.at("message")));
            keys.push_back(from_hex(row.at("public key")));
            signatures.push_back(from_hex(row.at("signature")));
        }
        ASSERT_GE(keys.size(), 700U);
        EXPECT_TRUE(LibbitcoinRows(digests, keys, signatures).are_answered());

        // As a multisig script does, try some signatures with another's key.
        std::vector<Blob> tried = keys;
        for (size_t i = 0; i + 1 < keys.size(); i += 7) tried[i] = keys[i + 1];
        LibbitcoinRows rows(digests, tried, signatures);
        for (size_t i = 0; i < keys.size(); ++i) rows.expected[i] = tried[i] == keys[i];
        EXPECT_FALSE(rows.verify(nullptr));
        EXPECT_TRUE(rows.are_answered());
    }
}

TEST(Libbitcoin, AcceptsHighSAndGivesZeroToRowsThatDoNotParse) {
    const Big n = secp256k1().r;
    std::vector<Signed> items(6, sign_ecdsa(7, Blob(32, 1)));
    const Big r = r_of(items[0]), s = s_of(items[0]);
    items[1].signature = bytes32(r) + bytes32(n - s);
    items[2].signature = bytes32(r) + bytes32(n);
    items[3].signature = Blob(64);
    items[4].key[0] = 4;
    items[5].key = Blob{2} + bytes32(5);
    const Columns columns(items);
    LibbitcoinRows rows(columns.messages, columns.keys, columns.signatures);
    rows.expected = {1, 1, 0, 0, 0, 0};
    EXPECT_TRUE(rows.are_answered());

    EXPECT_TRUE(::ufsecp::lbtc::ecdsa_verify_columns(nullptr, nullptr, nullptr, 0));
    EXPECT_FALSE(::ufsecp::lbtc::ecdsa_verify_columns(rows.digests.data(), nullptr, rows.signatures.data(), 6,
                                                      rows.expected.data()));
    EXPECT_EQ(rows.expected, Blob(6));
}

TEST(Libbitcoin, ServesThreadsFromTheFirstCallOnAndTheChildOfAFork) {
    LibbitcoinRows ecdsa(EcdsaSamples(Context("cpu"), 50, 1)), schnorr(SchnorrSamples(Context("cpu"), 50, 1));
    ecdsa.damage(3);
    std::vector<std::future<bool>> calls;
    for (int i = 0; i < 8; ++i)
        calls.push_back(std::async(std::launch::async, &LibbitcoinRows::are_answered, i % 2 == 0 ? &ecdsa : &schnorr));
    for (std::future<bool>& call : calls) EXPECT_TRUE(call.get());
    EXPECT_TRUE(holds_in_child([&] { return ecdsa.are_answered() && schnorr.are_answered(); }));
}

}  // namespace
}  // namespace secant::test
