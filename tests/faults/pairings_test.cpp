// BLS signatures and other pairings on a GPU that miscomputes, and the choice between it and the CPU.
#include "common/bls_signers.hpp"
#include "faults/simulation.hpp"
#include "protocols/groth16/circuit.hpp"
#include "support/failure.hpp"
#include "support/zero_pages.hpp"

namespace secant::test {
namespace {

class BlsFault : public testing::Test {
protected:
    void TearDown() override {
        secant_simulation_arm(Fault::none);
        secant_simulation_miscompute("", 0);
    }

    [[nodiscard]] std::vector<Verdict> verify(const Context& on, size_t count) const {
        return bls_verify(on, std::span(messages).first(count), std::span(signers.keys).first(count),
                          std::span(signatures).first(count));
    }

    const Context cpu{"cpu"};
    const cli::BlsSigners signers{cpu, 3, 1};
    const std::vector<Bytes<32>> messages{{1}, {2}, {2}};
    const std::vector<Bytes<96>> signatures = signers.sign(messages);
};

TEST_F(BlsFault, OfOneBitIsNeverAVerdict) {
    for (const char* kernel : {"decompress_points", "hash_to_field", "map_to_group", "normalize_points", "sum_points",
                               "miller_loops", "finish_products"})
        for (const size_t count : {1, 3}) {
            if (count == 1 && kernel == std::string("sum_points")) continue;
            const Context gpu("cuda", 8 << 20);
            gpu.keep_on_device();
            EXPECT_TRUE(all_valid(verify(gpu, count)));
            secant_simulation_miscompute(kernel, 0, 3);
            EXPECT_THAT([&] { (void)verify(gpu, count); }, fails(SECANT_DEVICE_FAILED, "")) << kernel << " " << count;
        }
}

TEST_F(BlsFault, CannotReachASmallCall) {
    const Context gpu("cuda", 8 << 20);
    secant_simulation_forget(1);
    secant_simulation_arm(Fault::lasting);
    EXPECT_TRUE(all_valid(verify(gpu, 3)));
    const std::vector many(size_t{16} * cpu.device().compute_units + 1, signers.keys[0]);
    const BlsKeys table(gpu);
    EXPECT_THAT([&] { (void)table.append(many); }, fails(SECANT_DEVICE_FAILED, "an injected fault"));
    EXPECT_EQ(table.size(), 0);
}

TEST_F(BlsFault, ACallWithoutSetsLoadsAllThatOthersUse) {
    const Context gpu("cuda", 8 << 20);
    (void)verify(gpu, 0);
    const size_t warm = secant_simulation_state().modules;
    gpu.keep_on_device();
    EXPECT_TRUE(all_valid(verify(gpu, 3)));
    EXPECT_EQ(secant_simulation_state().modules, warm);
}

TEST_F(BlsFault, ASmallCallOnTheCpuIsCancelledAsOneOnTheGpuIs) {
    const ZeroPages zeros;
    const std::vector message{zeros.bytes()};
    const Context gpu("cuda", 8 << 20);
    EXPECT_TRUE(all_valid(verify(gpu, 1)));
    // Between its steps the call asks only a few times.
    size_t reports = 0;
    const Monitor cancel{[&](size_t, size_t) { return ++reports < 12; }};
    EXPECT_THAT(
        [&] {
            (void)bls_verify(gpu, message, std::span(signers.keys).first(1), std::span(signatures).first(1), {},
                             cancel);
        },
        fails(SECANT_CANCELLED, "cancelled"));
}

TEST(Groth16VerifierFault, OfOneBitIsNeverAVerdict) {
    Random random(1);
    const Circuit circuit("bn254", 4, 1, 4, 2, random);
    const Blob zkey = circuit.zkey().bytes();
    const Groth16Proof proof = Groth16Prover(Context("cpu"), zkey).prove({circuit.values().data(), 4});
    for (const char* kernel : {"validate_points", "miller_loops", "finish_products"}) {
        const Context gpu("cuda", 8 << 20);
        gpu.keep_on_device();
        const Groth16Verifier verifier(gpu, zkey);
        EXPECT_EQ(verifier.verify(proof), Verdict::valid);
        secant_simulation_miscompute(kernel, 0, 3);
        EXPECT_THAT([&] { (void)verifier.verify(proof); }, fails(SECANT_DEVICE_FAILED, "differs from the CPU's"))
            << kernel;
    }
}

}  // namespace
}  // namespace secant::test
