// The command's reading of tables, its usage and its exit status.
#include <gmock/gmock.h>

#include <boost/algorithm/string.hpp>
#include <nlohmann/json.hpp>

#include "protocols/secp256k1/oracle.hpp"
#include "support/environment.hpp"
#include "support/process.hpp"

namespace secant::test {
namespace {

using boost::replace_all_copy;
using testing::HasSubstr;

std::string cells(const Signed& item) { return hex(item.message) + "," + hex(item.key) + "," + hex(item.signature); }

Outcome verify(const std::string& table, const std::string& options = "ecdsa") {
    return command("--device cpu verify " + options + " -", table);
}

class Tables : public testing::Test {
protected:
    const Signed item = sign_ecdsa(1, bytes32(7));
    const std::string header = "message,public key,signature\n", good = cells(item) + "\n";
    const std::string bad = cells({bytes32(8), item.key, item.signature}) + "\n", clean = header + good + bad + good;

    static void expect_unreadable(const Outcome& outcome, const std::string& message) {
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.err, HasSubstr(message));
    }
};

TEST_F(Tables, AsPeopleSaveThemGiveTheSameResult) {
    const std::string rows = good + bad + good;
    const std::vector<std::string> forms{
        clean,
        clean.substr(0, clean.size() - 1),
        "\xEF\xBB\xBF" + replace_all_copy(clean, "\n", "\r\n"),
        replace_all_copy(clean, "\n", "\r"),
        replace_all_copy(clean, ",", ";"),
        replace_all_copy(clean, ",", "\t"),
        replace_all_copy(clean, ",", " , "),
        boost::to_upper_copy(clean),
        "\"" + replace_all_copy(replace_all_copy(clean, ",", "\",\""), "\n", "\"\n\"") + "\"",
        header + replace_all_copy(rows, ",", ",0x"),
        "Signatures of a 5\" block; checked, today\n\n" + header + "\n" + good + ",,\n" + bad + " \n" + good + "\n",
        "Message,Public_Key,signature,note\n" + replace_all_copy(rows, "\n", ",\"two, \"\"quoted\"\"\nlines\"\n"),
        header + replace_all_copy(rows, "\n", ",,\n")};
    for (const std::string& form : forms) {
        const Outcome outcome = verify(form);
        EXPECT_EQ(outcome.out, "row,result\n1,valid\n2,invalid\n3,valid\n") << form << outcome.err;
        EXPECT_EQ(outcome.status, 1);
    }
}

TEST_F(Tables, ABadRowFailsAloneAndIsExplained) {
    const std::string rest = good.substr(64);
    const Outcome outcome =
        verify(replace_all_copy(header + "zz" + rest + "\nabc" + rest + "1.23E+45" + rest + "ab" + rest + "ab,cd\n1," +
                                    good + cells({item.message, Blob{2} + bytes32(5), item.signature}) + "\n" + good,
                                "\n", "\r\n"));
    EXPECT_EQ(outcome.out,
              "row,result\n1,malformed\n2,malformed\n3,malformed\n4,malformed\n5,malformed\n6,malformed\n7,"
              "malformed\n8,valid\n");
    EXPECT_EQ(outcome.status, 1);
    for (const char* message :
         {"input:2: row 1 is malformed: 'message' is not hexadecimal",
          "input:4: row 2 is malformed: 'message' has an odd number", "a spreadsheet has rounded",
          "'message' has 1 bytes, not 32", "the row has 2 cells", "the row has 4 cells",
          "input:9: row 7 is malformed: the key is not a point", "1 valid, 0 invalid, 7 malformed"})
        EXPECT_THAT(outcome.err, HasSubstr(message));
}

TEST_F(Tables, BadHexIsNotTakenForAnEmptySchnorrMessage) {
    const std::string row = cells(sign_schnorr(3, {})) + "\n";
    EXPECT_EQ(verify(header + row + "xyz" + row, "schnorr").out, "row,result\n1,valid\n2,malformed\n");
}

TEST_F(Tables, ThatCannotBeReadAreRefusedWithTheCause) {
    expect_unreadable(verify(""), "the file is empty");
    expect_unreadable(verify(good), "no header with the columns");
    expect_unreadable(verify("title\nmessage,key,signature\n" + good),
                      "input:2: the header has no column 'public key'");
    expect_unreadable(verify("Signature," + header), "more than one column 'signature'");
    expect_unreadable(command("verify ecdsa no-such-file.csv"), "no-such-file.csv: No such file");
    expect_unreadable(command("verify ecdsa /"), "Is a directory");
    expect_unreadable(verify(header + std::string(17 << 20, 'a')), "input:2: the row is longer than 16 MiB");

    const Outcome unclosed = verify(header + good + "\"" + good + good);
    expect_unreadable(unclosed, "input:3: a quote is not closed");
    EXPECT_EQ(unclosed.out, "row,result\n1,valid\n");
    expect_unreadable(command("--device cpu verify ecdsa - >/dev/full", clean), "No space left");
}

TEST_F(Tables, WithoutRowsAreValid) {
    for (const std::string& table : {header, header.substr(0, header.size() - 1)}) {
        const Outcome outcome = verify(table);
        EXPECT_EQ(outcome.out, "row,result\n");
        EXPECT_EQ(outcome.status, 0);
    }
}

TEST_F(Tables, KeepTheirRowNumbersAcrossBlocks) {
    constexpr size_t filler = 65535;
    std::string table = header;
    for (size_t i = 0; i < filler; ++i) table += "00,00,00\n";
    const Outcome outcome = verify(table + good + bad + good);
    EXPECT_THAT(outcome.out, testing::EndsWith("\n65535,malformed\n65536,valid\n65537,invalid\n65538,valid\n"));
    EXPECT_LT(outcome.err.size(), 5000);
}

TEST_F(Tables, OptionsChooseDerAndLowS) {
    const Big high = secp256k1().r - s_of(item);
    const std::string der =
        header + cells({item.message, uncompressed(item.key, true),
                        from_hex("30450220") + bytes32(r_of(item)) + from_hex("022100") + bytes32(high)});
    EXPECT_EQ(verify(der, "ecdsa --der").status, 0);
    EXPECT_EQ(verify(der, "ecdsa --der --low-s").out, "row,result\n1,invalid\n");
    EXPECT_EQ(verify(der).out, "row,result\n1,malformed\n");
}

TEST_F(Tables, RecoveryPrintsKeysAndAddresses) {
    std::string table = "signature,message\n";
    for (const int v : {int{item.recovery_id}, item.recovery_id + 27, 2, 29})
        table += hex(item.signature + big_endian(v, 1)) + "," + hex(item.message) + "\n";
    const std::string found = "," + hex(item.key) + ",7e5f4552091a69125d5dfcb7b8c2659029395bdf\n";
    const Outcome outcome = command("recover - --device cpu", table + "00,00\n");
    EXPECT_EQ(outcome.out, "row,public key,address\n1" + found + "2" + found + "3,,\n4,,\n5,,\n");
    EXPECT_EQ(outcome.status, 1);
}

TEST(LongTable, TakesNoMoreMemoryThanAShortOne) {
    const auto peak = [](size_t rows) {
        const std::string row = std::string(64, '0') + "," + std::string(66, '0') + "," + std::string(128, '0');
        // With few of glibc's heaps, a new thread gets each of them in turn on any machine.
        const Outcome outcome =
            command("verify ecdsa - --device cpu", "",
                    "(echo message,public key,signature; yes " + row + " | head -n " + std::to_string(rows) +
                        ") | MALLOC_ARENA_MAX=8 python3 -c 'import os, subprocess as s, sys; "
                        "print(os.wait4(s.Popen(sys.argv[1:], stdout=s.DEVNULL).pid, 0)[2].ru_maxrss)'");
        EXPECT_THAT(outcome.err, HasSubstr(std::to_string(rows) + " malformed"));
        return std::stod(outcome.out);
    };
    EXPECT_LT(peak(800000), 1.2 * peak(200000));
}

TEST(Usage, MistakesExitWithTwoAndHelpHasExamples) {
    for (const char* arguments : {"", "verify", "verify ecdsa", "bench nothing", "bench --size 0",
                                  "devices --device tpu", "devices --memory-cap lots"})
        EXPECT_EQ(command(arguments).status, 2) << arguments;
    EXPECT_THAT(command("verfy").err, HasSubstr("verfy"));
    for (const std::string subcommand : {"devices", "verify", "verify ecdsa", "verify schnorr", "recover", "bench"})
        EXPECT_THAT(command(subcommand + " --help").out, HasSubstr("Example:\n  secant " + subcommand));
}

TEST(Bench, WritesJsonWithAndWithoutTransfersAndThePeer) {
    const Outcome outcome =
        command("bench ecdsa schnorr recover ecdsa-threads --device cpu --size 130 --samples 2 --json");
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    const auto report = nlohmann::json::parse(outcome.out);
    EXPECT_EQ(report["device"]["id"], "cpu");
    ASSERT_EQ(report["results"].size(), 4);
    const auto& result = report["results"][0];
    EXPECT_EQ(result["job"], "ecdsa");
    EXPECT_EQ(result["size"], 130);
    for (const char* timed : {"with_transfers", "without_transfers"}) {
        EXPECT_GT(result[timed]["min_seconds"], 0);
        EXPECT_LE(result[timed]["min_seconds"], result[timed]["median_seconds"]);
        EXPECT_LE(result[timed]["median_seconds"], result[timed]["max_seconds"]);
    }
    SKIP_UNLESS(!result["peer"].is_null(), "no recent libsecp256k1 is installed");
    EXPECT_THAT(result["peer"]["name"].get<std::string>(), HasSubstr("libsecp256k1"));
}

}  // namespace
}  // namespace secant::test
