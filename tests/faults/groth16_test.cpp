// Groth16 on a GPU that miscomputes, fails, or has little memory.
#include "compat/rapidsnark/include/prover.h"
#include "faults/simulation.hpp"
#include "protocols/groth16/circuit.hpp"
#include "support/failure.hpp"

namespace secant::test {
namespace {

class Groth16Fault : public testing::Test {
protected:
    void TearDown() override {
        secant_simulation_arm(Fault::none);
        secant_simulation_limit({});
        unsetenv("SECANT_DEVICE");
    }

    Random random{1};
    Circuit circuit{"bn254", 12, 1, 16, 2, random};
    const Blob zkey = circuit.zkey().bytes(), wtns = circuit.wtns().bytes();
};

TEST_F(Groth16Fault, OfOneBitBlamesTheGpuAndNeverTheWitness) {
    for (const auto& [kernel, offset] : {std::pair("import_witness", 5 * 32),
                                         {"add_products", 40},
                                         {"transform_pass", 3},
                                         {"form_quotient", 70},
                                         {"collect_bit_sums", 9}}) {
        SCOPED_TRACE(kernel);
        const Groth16Prover prover(Context("cuda", 4 << 20), zkey, {.device_bytes = 1 << 14});
        const auto prove = [&] { (void)prover.prove(prover.read_wtns(wtns)); };
        prove();
        secant_simulation_miscompute(kernel, offset);
        EXPECT_THAT(prove, fails(SECANT_DEVICE_FAILED, "differs from the CPU's"));
        EXPECT_THAT(prove, fails(SECANT_DEVICE_FAILED, ""));
    }
}

TEST_F(Groth16Fault, InTheCheckOfAKeyBlamesTheGpuAndNeverTheKey) {
    const Context gpu("cuda", 4 << 20);
    const auto load = [&] { Groth16Prover(gpu, zkey, {.one_proof = true}); };
    load();
    secant_simulation_miscompute("validate_points", 0);
    EXPECT_THAT(load, fails(SECANT_DEVICE_FAILED, ""));
}

TEST_F(Groth16Fault, OfTheWitnessLeavesTheGpuInUse) {
    const Groth16Prover prover(Context("cuda", 4 << 20), zkey, {.device_bytes = 1 << 14});
    circuit.witness[5] ^= 1;
    EXPECT_THAT([&] { (void)prover.prove({circuit.values().data(), 12}); }, fails(SECANT_UNSATISFIED, ""));
    EXPECT_EQ(prover.prove(prover.read_wtns(wtns)).public_values, circuit.public_values());
}

TEST_F(Groth16Fault, OfMemoryStreamsAKeyThatIsLargerThanTheGpu) {
    const Circuit large("bn254", 2048, 1, 2048, 4, random);
    const Blob key = large.zkey().bytes();
    ASSERT_GT(key.size(), 1400 << 10);
    for (const bool tells : {true, false}) {
        secant_simulation_limit({});
        const Context gpu("cuda");
        const Groth16Prover first(gpu, zkey, {.one_proof = true});  // the known answers need memory of their own
        check(secant_scratch_release(gpu.handle()));
        secant_simulation_limit({.memory = 1200 << 10, .tells_free_memory = tells});
        EXPECT_EQ(Groth16Prover(gpu, key).prove({large.values().data(), 2048}).public_values, large.public_values());
    }
}

TEST_F(Groth16Fault, MovesRapidsnarkToTheCpuUnlessTheGpuWasNamed) {
    secant_simulation_limit({.memory = 4 << 20});
    for (const std::string device : {"", "cuda"}) {
        setenv("SECANT_DEVICE", device.c_str(), 1);
        void* prover = nullptr;
        ASSERT_EQ(groth16_prover_create(&prover, zkey.data(), zkey.size(), nullptr, 0), PROVER_OK);
        const auto prove = [&] {
            std::array<char, 810> proof{}, publics{};
            unsigned long long proof_size = proof.size(), public_size = publics.size();
            return groth16_prover_prove(prover, wtns.data(), wtns.size(), proof.data(), &proof_size, publics.data(),
                                        &public_size, nullptr, 0);
        };
        EXPECT_EQ(prove(), PROVER_OK);
        secant_simulation_miscompute("form_quotient", 0);
        for (int i = 0; i < 2; ++i) EXPECT_EQ(prove(), device.empty() ? PROVER_OK : PROVER_ERROR);
        groth16_prover_destroy(prover);
    }
}

}  // namespace
}  // namespace secant::test
