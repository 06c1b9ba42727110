// secant scan, and the benchmarks of secret operations.
#include <gmock/gmock.h>

#include "protocols/bip352/payer.hpp"
#include "support/environment.hpp"
#include "support/process.hpp"

namespace secant::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class ScanCommand : public testing::Test {
protected:
    [[nodiscard]] Outcome scan(const std::string& keys_text, const std::string& rows,
                               const std::string& options = "") const {
        return command("--device cpu scan --keys " + folder.write("wallet.toml", keys_text) + options + " -", rows);
    }

    Random random{1};
    const Payer payer{random};
    const TemporaryFolder folder;
    const Blob tweak = random_point(random);
    const std::string secret = hex(payer.scan_secret), spend_line = "spend_public = \"" + hex(payer.spend_key) + "\"\n",
                      keys = "scan_secret = \"" + secret + "\"\n" + spend_line, other = hex(bytes32(5)),
                      plain = hex(payer.output(tweak)), change = hex(payer.output(tweak, 1, 0)),
                      labelled = hex(payer.output(tweak, 0, 3)),
                      table = "tweak,outputs\n" + hex(tweak) + "," + other + "\n" + hex(tweak) + "," + change + " " +
                              other + " " + plain + "\n" + hex(tweak) + ",\n" + hex(uncompressed(tweak)) + "," +
                              labelled + "\n",
                      payments = "row,output,label\n2," + change + ",0\n2," + plain + ",\n";
};

TEST_F(ScanCommand, PrintsALineForEachPayment) {
    const Outcome outcome = scan(keys, table, " --labels 2");
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_EQ(outcome.out, payments);
    EXPECT_EQ(scan(keys, table, " --labels 3").out, payments + "4," + labelled + ",3\n");
    EXPECT_EQ(scan("\xEF\xBB\xBF# mine\r\nScan-Secret = ' 0x" + secret + " '\r\n" + spend_line,
                   "Exported\r\n\r\nOutputs;Height;TWEAK\r\n;1;" + hex(tweak) + "\r\n\" 0x" + change + "\n" + plain +
                       "\";2;" + hex(tweak))
                  .out,
              payments);
    EXPECT_EQ(command("--device cpu scan --keys - " + folder.write("rows.csv", table), keys).out, payments);
}

TEST_F(ScanCommand, LabelsAreCountedInDecimal) {
    const std::string tenth = hex(payer.output(tweak, 0, 10)), rows = "tweak,outputs\n" + hex(tweak) + "," + tenth;
    EXPECT_EQ(scan(keys, rows, " --labels 010").out, "row,output,label\n1," + tenth + ",10\n");
}

TEST_F(ScanCommand, PrefixesGiveCandidatesAndATxidIsPassedThrough) {
    const auto row = [&](const std::string& txid, const std::string& outputs) {
        return txid + "," + hex(tweak) + "," + outputs + "\n";
    };
    const auto prefix = [](const std::string& key) { return key.substr(0, 16); };
    const Outcome outcome = scan(keys,
                                 "TxID,tweak,outputs\n" + row("a1", prefix(other) + " " + prefix(plain)) +
                                     row("b2", plain) + row("c3", prefix(other)) +
                                     row("\"=1,\"\"x\"", prefix(labelled)) + row("d4", prefix(other) + " " + plain),
                                 " --labels 3");
    EXPECT_EQ(outcome.out, "row,output,label,txid\n1," + prefix(plain) + ",,a1\n2," + plain + ",,b2\n4," +
                               prefix(labelled) + ",3,\"'=1,\"\"x\"\n");
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("payments: 1; candidates: 2;"),
                                   HasSubstr("row 5 is not scanned: output 2 has 32 bytes, not 8")));
}

TEST_F(ScanCommand, LosesNoRowToAStrayQuote) {
    const auto row = [&](const std::string& note) { return hex(tweak) + "," + plain + "," + note + "\n"; };
    for (const std::string header : {"tweak,outputs,note\n", "tweak,outputs,txid\n"})
        for (const char* note : {"\"cold\" wallet", "\""}) {
            const Outcome outcome = scan(keys, header + row(note) + row("\""));
            EXPECT_EQ(outcome.status, 2);
            EXPECT_THAT(outcome.err, testing::ContainsRegex("input:2: .*quote"));
        }
}

TEST_F(ScanCommand, ExplainsABadRowAndScansTheOthers) {
    const Outcome outcome = scan(keys, table + "02" + other + "," + plain + "\nzz," + plain + "\n" + hex(tweak) + "," +
                                           plain + " abcd\n" + other + "," + plain + "\n" + hex(tweak) + "," + plain +
                                           "," + change + "\n" + hex(tweak) + "," + plain + "\n");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_EQ(outcome.out, payments + "10," + plain + ",\n");
    EXPECT_THAT(outcome.err,
                AllOf(HasSubstr("input:6: row 5 is not scanned: 'tweak' is not a point"),
                      HasSubstr("'tweak' is not hexadecimal"), HasSubstr("output 2 has 2 bytes"),
                      HasSubstr("'tweak' has 32 bytes"), HasSubstr("has 3 cells"), HasSubstr("bad rows: 5")));
}

TEST_F(ScanCommand, NamesWhatIsWrongWithTheKeysAndNeverPrintsTheSecret) {
    const auto expect_refusal = [&](const Outcome& outcome, const std::string& cause) {
        EXPECT_EQ(outcome.status, 2) << cause;
        EXPECT_EQ(outcome.out, "");
        EXPECT_THAT(outcome.err, AllOf(HasSubstr(cause), testing::Not(HasSubstr(secret.substr(8, 6)))));
    };
    const std::vector<std::pair<std::string, std::string>> cases{
        {spend_line + "scan_secret = " + secret, "wallet.toml:2: this is not TOML"},
        {spend_line + "scan_secret = 5", "wallet.toml:2: 'scan_secret' must be a string"},
        {spend_line + "scan_secret = '" + secret + "00'", "has 33 bytes, not 32"},
        {spend_line + "scan_secret = '" + secret + "zz'", "is not hexadecimal"},
        {spend_line + "scan_secret = '" + hex(bytes32(secp256k1().r)) + "'",
         "wallet.toml: the scan secret is not from 1"},
        {"spend_public = '02" + other + "'\nscan_secret = '" + secret + "'", "the spend key is not a point"},
        {"scan_secret = '" + secret + "'", "there is no 'spend_public'"},
        {keys + "SCAN_SECRET = '" + secret + "'", "given twice"},
        {keys + "labels = 10", "wallet.toml:3: this key is unknown"},
        {keys + secret + " = 1", "wallet.toml:3: this key is unknown"},
        {keys + std::string(70000, '#'), "at most 64 KiB"}};
    for (const auto& [text, cause] : cases) expect_refusal(scan(text, table), cause);
    expect_refusal(command("scan --keys " + secret + " -", table), "cannot be opened");
    expect_refusal(command("scan --keys - -", table), "cannot both be standard input");
    expect_refusal(scan(keys, table, " --labels 1000001"), "--labels");
    expect_refusal(scan(keys, "tweak\n"), "no column 'outputs'");
}

TEST(SecretBenchmarks, RunAndCheckTheirResults) {
    for (const char* jobs :
         {"public-keys ecdsa-sign schnorr-sign ecdh bip32-public hash160 bip352-outputs --size 130",
          "bip32-children taproot-keys --size 130", "scanner scanner-labels scanner-label-table --size 2049"}) {
        const Outcome outcome = command(std::string("--device cpu bench --samples 1 ") + jobs);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        EXPECT_THAT(outcome.out, HasSubstr("with transfers"));
    }
}

}  // namespace
}  // namespace secant::test
