#include "protocols/secp256k1/oracle.hpp"
#include "support/context_test.hpp"

namespace secant::test {
namespace {

template <size_t KeySize>
struct Recovered {
    Recovered(const Context& context, const std::vector<Signed>& items, EcdsaOptions options = {})
        : keys(items.size(), Bytes<KeySize>{0xee, 0xee}), addresses(items.size(), Bytes<20>{0xee}) {
        const Columns columns(items);
        verdicts = ecdsa_recover(context, columns.messages, columns.signatures, columns.recovery_ids, keys, addresses,
                                 options);
    }

    std::vector<Bytes<KeySize>> keys;
    std::vector<Bytes<20>> addresses;
    std::vector<Verdict> verdicts;
};

using Recover = ContextTest;

TEST_P(Recover, MatchesLibsecp256k1) {
    std::vector<Signed> items = ecdsa_cases(random, 1200);
    for (Signed& item : items) {
        if (random() % 3 == 0) item = damaged(item, random);
        if (random() % 3 == 0)
            item.recovery_id = std::array<uint8_t, 11>{0, 1, 2, 3, 4, 26, 27, 28, 29, 35, 255}[random() % 11];
    }
    const Recovered<33> compressed(context, items);
    const Recovered<65> full(context, items);
    for (size_t i = 0; i < items.size(); ++i) {
        const auto [verdict, key] = expected_recovery(items[i]);
        ASSERT_EQ(compressed.verdicts[i], verdict) << i;
        ASSERT_EQ(hex(compressed.keys[i]), hex(key)) << i;
        ASSERT_EQ(hex(full.keys[i]), hex(verdict == Verdict::valid ? uncompressed(key) : Blob(65))) << i;
        ASSERT_EQ(full.addresses[i] == Bytes<20>{}, verdict != Verdict::valid) << i;
    }
    for (const Verdict verdict : {Verdict::valid, Verdict::invalid, Verdict::malformed})
        EXPECT_GT(std::ranges::count(full.verdicts, verdict), 50);
}

TEST_P(Recover, EndingAtInfinityIsInvalidAndLeavesTheNeighboursAlone) {
    const Signed at_infinity{bytes32(1), {}, bytes32(secp256k1().generator->first) + bytes32(1), 0};
    const Recovered<33> result(context, {sign_ecdsa(1, bytes32(5)), at_infinity, sign_ecdsa(2, bytes32(6))});
    EXPECT_EQ(result.verdicts, (std::vector{Verdict::valid, Verdict::invalid, Verdict::valid}));
    EXPECT_EQ(result.keys[1], Bytes<33>{});
    EXPECT_EQ(result.addresses[1], Bytes<20>{});
    // The well-known addresses of the private keys 1 and 2.
    EXPECT_EQ(hex(result.addresses[0]), "7e5f4552091a69125d5dfcb7b8c2659029395bdf");
    EXPECT_EQ(hex(result.addresses[2]), "2b5ad5c4795c026514f8317c7a215e218dccd6cf");
}

TEST_P(Recover, HighSGivesTheSameKeyUnlessTheCallerRejectsIt) {
    const Signed low = sign_ecdsa(99, bytes32(5));
    const Signed high{low.message,
                      {},
                      bytes32(r_of(low)) + bytes32(secp256k1().r - s_of(low)),
                      static_cast<uint8_t>(low.recovery_id ^ 1)};
    const Recovered<33> lax(context, {low, high}), strict(context, {low, high}, {.low_s = true});
    EXPECT_EQ(hex(lax.keys[0]), hex(low.key));
    EXPECT_EQ(hex(lax.keys[1]), hex(low.key));
    EXPECT_EQ(strict.verdicts, (std::vector{Verdict::valid, Verdict::invalid}));
}

TEST_P(Recover, ReadsAndWritesRowsInPlace) {
    struct Row {
        Bytes<1> id;
        Bytes<32> message;
        Bytes<20> address;
        Bytes<64> signature;
    };
    std::vector<Row> rows(3);
    for (size_t i = 0; i < rows.size(); ++i) {
        const Signed item = sign_ecdsa(1, bytes32(i));
        rows[i].id = {item.recovery_id};
        std::ranges::copy(item.message, rows[i].message.begin());
        std::ranges::copy(item.signature, rows[i].signature.begin());
    }
    const auto column = [&](const auto& first) { return Column(&first, rows.size(), sizeof first, sizeof(Row)); };
    EXPECT_TRUE(all_valid(ecdsa_recover(context, column(rows[0].message), column(rows[0].signature), column(rows[0].id),
                                        {}, Output(&rows[0].address, rows.size(), 20, sizeof(Row)))));
    for (const Row& row : rows) EXPECT_EQ(hex(row.address), "7e5f4552091a69125d5dfcb7b8c2659029395bdf");
}

ON_EVERY_BACKEND(Recover);

}  // namespace
}  // namespace secant::test
