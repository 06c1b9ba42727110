// secant verify bls and secant senders.
#include "common/bls_signers.hpp"
#include "common/signed_transactions.hpp"
#include "support/environment.hpp"
#include "support/numbers.hpp"
#include "support/refusal.hpp"
#include "support/vector_table.hpp"

namespace secant::test {
namespace {

using testing::HasSubstr;

TEST(VerifyBls, AddsARowsKeysAndNamesWhatIsMalformed) {
    const cli::BlsSigners signers(Context("cpu"), 2, 1);
    const std::vector<uint32_t> both{0, 1};
    const std::string first = hex(signers.keys[0]), second = hex(signers.keys[1]),
                      infinity = "c0" + std::string(190, '0'),
                      signature = hex(signers.sign(std::vector<Blob>{Blob{0xab}}, std::array{std::span(both)})[0]);
    std::string table = "Public Key,Message,Signature\n";
    const std::array rows_keys{first + " 0x" + second, first, first + " " + second.substr(2),
                               first + " " + std::string(96, '0')};
    for (const std::string& keys : rows_keys) table.append(keys).append(",ab,").append(signature).append("\n");
    table += ",ab," + infinity + "\n";
    const Outcome outcome = command("verify bls - --device cpu", table);
    EXPECT_EQ(outcome.out, "row,result\n1,valid\n2,invalid\n3,malformed\n4,malformed\n5,invalid\n");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("row 3 is malformed: public key 2 has 47 bytes, not 48"));
    EXPECT_THAT(outcome.err, HasSubstr("row 4 is malformed: a key or the signature is not a compressed point"));
    EXPECT_THAT(command("verify bls - --device cpu --allow-no-keys", table).out, testing::EndsWith("5,valid\n"));
    expect_refused("verify bls -", "message,signature\nab,cd\n", "public key");
}

TEST(SendersCommand, GivesAHashUnlessARowIsNoTransactionAndAnAddressIfItIsValid) {
    const cli::SignedTransactions made(Context("cpu"), 1, 1, [](size_t) { return 5; });
    const std::string good = "0x" + hex(made.raw[0]), line = hex(made.hashes[0]) + "," + hex(made.senders[0]) + "\n";
    const Outcome clean = command("senders - --device cpu", "transaction\n" + good + "\n");
    EXPECT_EQ(clean.out, "row,hash,address\n1," + line);
    EXPECT_EQ(clean.status, 0);
    const Outcome mixed =
        command("senders - --device cpu", "transaction\nc0\nc98080808080801b8080\nxy\n" + good + "\n");
    EXPECT_THAT(mixed.out, testing::MatchesRegex("row,hash,address\n1,,\n2,[0-9a-f]{64},\n3,,\n4," + line));
    EXPECT_EQ(mixed.status, 1);
    EXPECT_THAT(mixed.err, HasSubstr("1 valid, 1 invalid, 2 malformed"));
}

TEST(EthereumCommands, ReadRealTables) {
    const auto folder = shared_file("vectors/ethereum");
    SKIP_UNLESS(exists(folder), "the Ethereum vectors are missing");
    EXPECT_THAT(command("verify bls --device cpu " + quote(folder / "mainnet-validator-registrations.csv")).err,
                HasSubstr("21 valid, 0 invalid, 0 malformed"));
    const Outcome outcome = command("senders --device cpu " + quote(folder / "mainnet-transactions.csv"));
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(
        outcome.out,
        testing::EndsWith(read_vector_table(folder / "mainnet-transactions.csv").back().at("sender").substr(2) + "\n"));
}

}  // namespace
}  // namespace secant::test
