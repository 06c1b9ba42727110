// librapidsnark and its two commands.
#include <gmock/gmock.h>
#include <prover.h>
#include <verifier.h>

#include <cstring>

#include "protocols/groth16/circuit.hpp"
#include "support/environment.hpp"
#include "support/process.hpp"

namespace secant::test {
namespace {

using testing::HasSubstr;

class Rapidsnark : public testing::TestWithParam<std::string> {
protected:
    void SetUp() override { folder.write("zkey", text_of(zkey)); }

    /// The code of a call that takes a witness and the outputs.
    template <class Function, class... Key>
    int prove(const Blob& witness, unsigned long long capacity, Function function, Key... first) {
        proof.assign(2000, 'x');
        publics = proof;
        proof_size = public_size = capacity;
        return function(first..., witness.data(), witness.size(), proof.data(), &proof_size, publics.data(),
                        &public_size, message.data(), message.size());
    }
    int verify(const char* values) {
        return groth16_verify(proof.c_str(), values, key.c_str(), message.data(), message.size());
    }

    Random random{1};
    Circuit circuit{GetParam(), 6, 1, 8, 2, random};
    const Blob zkey = circuit.zkey().bytes(), wtns = circuit.wtns().bytes();
    const std::string key = Groth16Verifier(Context("cpu"), zkey).key_json();
    const TemporaryFolder folder;
    const std::string path = folder.path / "zkey";
    std::string proof, publics;
    unsigned long long proof_size = 0, public_size = 0;
    std::array<char, 200> message{};
};

TEST_P(Rapidsnark, ProvesInEachWayAndVerifies) {
    void *from_memory = nullptr, *from_file = nullptr;
    ASSERT_EQ(groth16_prover_create(&from_memory, zkey.data(), zkey.size(), nullptr, 0), PROVER_OK);
    ASSERT_EQ(groth16_prover_create_zkey_file(&from_file, path.c_str(), nullptr, 0), PROVER_OK);
    const auto expect_valid = [&](int code) {
        ASSERT_EQ(code, PROVER_OK) << message.data();
        EXPECT_EQ(std::strlen(proof.c_str()), proof_size);
        EXPECT_EQ(publics.substr(0, public_size + 1), "[\"" + circuit.witness[1].get_str() + "\"]" + '\0');
        EXPECT_EQ(verify(publics.c_str()), VERIFIER_VALID_PROOF);
    };
    expect_valid(prove(wtns, 1016, groth16_prover_prove, from_memory));
    expect_valid(prove(wtns, 1016, groth16_prover_prove, from_file));
    expect_valid(prove(wtns, 1016, groth16_prover, zkey.data(), zkey.size()));
    expect_valid(prove(wtns, 1016, groth16_prover_zkey_file, path.c_str()));
    for (void* prover : {from_memory, from_file, static_cast<void*>(nullptr)}) groth16_prover_destroy(prover);

    EXPECT_EQ(verify("[\"12345\"]"), VERIFIER_INVALID_PROOF);
    EXPECT_EQ(verify(("[\"" + Big(circuit.witness[1] + circuit.r).get_str() + "\"]").c_str()), VERIFIER_INVALID_PROOF);
    for (const char* bad : {"[]", "[1,2]", "[", static_cast<const char*>(nullptr)})
        EXPECT_EQ(verify(bad), VERIFIER_ERROR);
}

TEST_P(Rapidsnark, GivesSizesThatAreEnough) {
    groth16_proof_size(&proof_size);
    EXPECT_EQ(proof_size, 810);
    EXPECT_EQ(groth16_public_size_for_zkey_buf(zkey.data(), zkey.size(), &proof_size, nullptr, 0), PROVER_OK);
    EXPECT_EQ(groth16_public_size_for_zkey_file(path.c_str(), &public_size, nullptr, 0), PROVER_OK);
    EXPECT_THAT((std::array{proof_size, public_size}), testing::Each(86));

    EXPECT_EQ(prove(wtns, 100, groth16_prover, zkey.data(), zkey.size()), PROVER_ERROR_SHORT_BUFFER);
    EXPECT_EQ(proof + publics, std::string(4000, 'x'));
    EXPECT_EQ(proof_size, GetParam() == "bn254" ? 810 : 1016);
    EXPECT_EQ(public_size, circuit.witness[1].get_str().size() + 5);
    // No proof is longer than one whose numbers have all their digits.
    const Groth16Verifier verifier(Context("cpu"), zkey);
    Groth16Proof longest{{}, Blob(32)};
    for (int i = 0; i < 8; ++i)
        longest.points.insert(longest.points.end(), circuit.curve.p().begin(), circuit.curve.p().end());
    EXPECT_LT(verifier.proof_json(longest).find(",\"curve\"") + 1, proof_size);
}

TEST_P(Rapidsnark, GivesEachFailureItsCode) {
    const auto proving = [&] { return prove(circuit.wtns().bytes(), 1016, groth16_prover, zkey.data(), zkey.size()); };
    circuit.witness[5] ^= 1;
    EXPECT_EQ(proving(), PROVER_ERROR);
    EXPECT_THAT(message.data(), HasSubstr("does not satisfy"));
    circuit.witness.pop_back();
    EXPECT_EQ(proving(), PROVER_INVALID_WITNESS_LENGTH);
    EXPECT_EQ(prove(wtns, 1016, groth16_prover_prove, nullptr), PROVER_ERROR);
    EXPECT_EQ(prove(wtns, 1016, groth16_prover, zkey.data(), 100), PROVER_ERROR);
    EXPECT_EQ(groth16_prover_create(nullptr, zkey.data(), zkey.size(), message.data(), 5), PROVER_ERROR);
    EXPECT_STREQ(message.data(), "`pro");
}

TEST_P(Rapidsnark, HasItsTwoCommands) {
    folder.write("wtns", text_of(wtns));
    folder.write("vkey", key);
    folder.write("other", "[\"12345\"]");
    const auto run = [&](const std::string& program, const std::string& arguments) {
        const Outcome outcome = shell("cd " + quote(folder.path) + " && " +
                                      quote(built_file("libexec/secant/rapidsnark/" + program)) + " " + arguments);
        return std::to_string(outcome.status) + outcome.out + " " + outcome.err;
    };
    EXPECT_EQ(run("prover", "zkey wtns proof public"), "0 ");
    EXPECT_EQ(run("verifier", "vkey public proof"), "0 Result: Valid proof\n");
    EXPECT_EQ(run("verifier", "vkey other proof"), "1 Result: Invalid proof\n");
    EXPECT_THAT(run("verifier", "vkey missing proof"), testing::StartsWith("1 Error: "));
    EXPECT_THAT(run("prover", "wtns zkey proof public"), testing::StartsWith("1 Error: "));
    EXPECT_EQ(run("prover", "zkey wtns proof ./zkey"), "1 Error: ./zkey is named twice\n");
    EXPECT_THAT(run("prover", ""), testing::StartsWith("1 Usage"));
}

INSTANTIATE_TEST_SUITE_P(On, Rapidsnark, testing::Values("bn254", "bls12-381"),
                         [](const auto& test) { return identifier(test.param); });

}  // namespace
}  // namespace secant::test
