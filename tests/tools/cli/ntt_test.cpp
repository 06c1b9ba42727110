#include <gmock/gmock.h>

#include "ntt/reference.hpp"
#include "support/environment.hpp"
#include "support/process.hpp"

namespace secant::test {
namespace {

using testing::HasSubstr;

std::string table(const Numbers& numbers) {
    std::string text = "value\n";
    for (const Big& number : numbers) text += "0x" + number.get_str(16) + "\n";
    return text;
}

Outcome transform(const std::string& options, const std::string& input) {
    return command("--device cpu ntt " + options + " -", input);
}

TEST(NttCommand, GivesTheDefinitionsValuesAndBack) {
    const ReferenceField field("bn254");
    Random random(1);
    const Numbers coefficients = field.sample(random, 64);
    const std::string values = table(field.transform(coefficients, field.root(64)));
    const Outcome forward = transform("--curve bn254", table(coefficients));
    EXPECT_EQ(forward.status, 0);
    EXPECT_EQ(forward.out, values);
    EXPECT_EQ(transform("--curve bn254 --inverse", values).out, table(coefficients));
    EXPECT_EQ(transform("--curve bn254 --coset", table(coefficients)).out,
              table(field.transform(coefficients, field.root(64), 5)));
}

TEST(NttCommand, KeepsTheOrderOfALongTable) {
    const ReferenceField field("bn254");
    Random random(2);
    const std::string coefficients = table(field.sample(random, 1 << 17));
    const Outcome forward = transform("--curve bn254", coefficients);
    EXPECT_TRUE(forward.out != coefficients);
    EXPECT_TRUE(command("--device cpu ntt --curve bn254 --inverse -", forward.out, "cat |").out == coefficients);
}

/// The kernels are compiled after the input has ended.
TEST(NttCommand, TakesACurveFileAndStandardInput) {
    EXPECT_EQ(transform("--curve " + quote(SECANT_EXAMPLES "/../tests/curves/toy_even.toml"), "value\n9\n5\n").out,
              table({1, 4}));
}

TEST(NttCommand, ReadsTablesAsPeopleSaveThem) {
    for (const char* input :
         {"value\n5\n3\n", "\xEF\xBB\xBFValue\r\n0x5\r\n\r\n3", "Feb\nMy polynomial\n\ni;VALUE\n0;5\n1;3\n"})
        EXPECT_EQ(transform("--curve bn254", input).out, "value\n0x8\n0x2\n") << input;
}

TEST(NttCommand, NamesTheLineAndTheCause) {
    const auto expect_refused = [](const char* curve, const std::string& input, const char* words) {
        const Outcome outcome = transform(std::string("--curve ") + curve, input);
        EXPECT_EQ(outcome.status, 2);
        EXPECT_EQ(outcome.out, "");
        EXPECT_THAT(outcome.err, HasSubstr(words));
    };
    expect_refused("bn254", table({1, ReferenceField("bn254").r}), "standard input:3: row 2: value is not below");
    expect_refused("bn254", "value\n1\nten\n", "standard input:3: row 2: value");
    expect_refused("bn254", table({1, 2, 3}), "3 values, and a transform takes a power of two");
    expect_refused("bn254", "7\nvalue\n1\n", "standard input:1: this line reads as data");
    expect_refused("bn254", table({}), "0 values");
    expect_refused("secp256k1", table(Numbers(128)), "row 65: the largest transform of this curve has 64 values");
    expect_refused("bn255", table({1}), "neither a built-in curve");
}

TEST(NttCommand, BenchChecksItsResults) {
    const Outcome outcome = command("--device cpu bench ntt --size 3000 --samples 1");
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.out, HasSubstr("2048"));
}

class ProverExample : public testing::TestWithParam<std::string> {};

TEST_P(ProverExample, ChecksItsOwnProof) {
    const BackendScope backend(GetParam());
    const Outcome outcome = shell("SECANT_DEVICE=" + backend.selector() + " " + quote(built_file("test-bin/prover")));
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.out, HasSubstr("all checks pass"));
}

ON_EVERY_BACKEND(ProverExample);

}  // namespace
}  // namespace secant::test
