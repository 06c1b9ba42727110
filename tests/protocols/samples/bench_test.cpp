#include <nlohmann/json.hpp>

#include "support/environment.hpp"
#include "support/process.hpp"

namespace secant::test {
namespace {

using Bench = testing::TestWithParam<std::string>;

// A job ends the command with status 3 if any result is wrong, so this also tests the samples.
TEST_P(Bench, RunsTheJobsOfProofsTheAeadThePrimitivesAndEthereum) {
    const BackendScope backend(GetParam());
    const auto run = [&](const std::string& jobs, size_t count) {
        const Outcome outcome = command("bench " + jobs + " --samples 1 --json --device " + backend.selector() +
                                        " --count " + std::to_string(count));
        ASSERT_EQ(outcome.status, 0) << outcome.err;
        const auto results = nlohmann::json::parse(outcome.out).at("results");
        EXPECT_EQ(results.size(), 1 + std::ranges::count(jobs, ' '));
        for (const auto& result : results) EXPECT_EQ(result.at("size"), count);
    };
    run("keys-validate keys-sum taproot dleq frost ufsecp-frost ufsecp-knowledge ufsecp-dleq "
        "aead-seal aead-open bip324-encrypt bip324-decrypt field-add field-subtract field-multiply field-square "
        "field-invert scalar-multiply scalar-batch-invert point-add point-double generator-multiply point-multiply",
        101);
    run("bls bls-distinct bls-invalid bls-committees bls-keys pairing senders", 4);
}

ON_EVERY_BACKEND(Bench);

}  // namespace
}  // namespace secant::test
