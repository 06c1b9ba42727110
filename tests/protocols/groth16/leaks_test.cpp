// On the CPU: no branch or address depends on a blinding factor, and no copy of a witness is left in the process.
#include <cstring>

#include "protocols/groth16/circuit.hpp"
#include "support/context_test.hpp"
#include "support/process.hpp"
#include "support/residue.hpp"

namespace secant::test {
namespace {

using Groth16CpuLeaks = ContextTest;

TEST_P(Groth16CpuLeaks, ValgrindFindsNoneOfTheBlindingFactors) {
    SKIP_UNLESS(shell("command -v valgrind").status == 0, "valgrind is not installed");
    const TemporaryFolder folder;
    std::string files;
    for (const std::string curve : {"bn254", "bls12-381"}) {
        const Circuit circuit(curve, 3, 1, 2, 2, random);
        files += " " + folder.write(curve + ".zkey", text_of(circuit.zkey().bytes()));
        files += " " + folder.write(curve + ".wtns", text_of(circuit.wtns().bytes()));
    }
    const Outcome outcome =
        shell(valgrind_for(context.device().driver) + quote(built_file("test-bin/undefined_blinding")) + files);
    EXPECT_EQ(outcome.out, "clean\nclean\n") << outcome.err;
}

TEST_P(Groth16CpuLeaks, NoCopyOfTheWitnessIsLeft) {
    // The last wire is in no constraint of the circuit, so it may have any value.
    Circuit circuit("bn254", 8, 1, 4, 2, random);
    circuit.witness.emplace_back(0);
    const Groth16Prover prover(context, circuit.zkey().bytes());
    Blob values = circuit.values();

    for (const bool satisfied : {true, false}) {
        const std::array<uint64_t, 3> hidden{random(), random(), random()};  // the test itself keeps only complements
        const auto* complement = reinterpret_cast<const uint8_t*>(hidden.data());
        uint8_t* secret = &values[size_t{32} * (satisfied ? 8 : 7)];
        for (size_t i = 0; i < sizeof hidden; ++i) *static_cast<volatile uint8_t*>(secret + i) = ~complement[i];
        secret[31] = 0;
        run_deep([&] {
            Blob out(256 + 32);
            EXPECT_EQ(secant_groth16_prove(prover.handle(), ScalarArray(values.data(), 9).get(), out.data(), &out[256],
                                           nullptr),
                      satisfied ? SECANT_OK : SECANT_UNSATISFIED);
        });
        explicit_bzero(secret, 32);
        EXPECT_FALSE(memory_holds(hidden)) << satisfied;
    }
    const std::array<uint64_t, 1> planted{random()};
    *reinterpret_cast<volatile uint64_t*>(values.data()) = ~planted[0];
    EXPECT_TRUE(memory_holds(planted));
}

INSTANTIATE_TEST_SUITE_P(On, Groth16CpuLeaks, testing::ValuesIn(cpu_backends()),
                         [](const auto& test) { return identifier(test.param); });
GTEST_ALLOW_UNINSTANTIATED_PARAMETERIZED_TEST(Groth16CpuLeaks);

}  // namespace
}  // namespace secant::test
