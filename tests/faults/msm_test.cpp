// The known answers that an MSM's kernels must give before their first use.
#include "secant/msm.hpp"

#include "faults/simulation.hpp"
#include "support/failure.hpp"

namespace secant::test {
namespace {

// No small MSM uses these kernels, and a large one would end in a wrong point of the right group.
TEST(MsmFault, InThePaddedSortOrTheAffineAdditionsShowsBeforeTheFirstUse) {
    const Curve curve("bls12-381");
    const std::array<uint8_t, 96> zeros{};
    for (const char* kernel : {"pad_bins", "add_pairs"}) {
        const Context gpu("cuda", 8 << 20);
        secant_simulation_miscompute(kernel, 4);
        EXPECT_THAT(
            [&] {
                (void)msm(gpu, {curve, {zeros.data(), 1}}, {zeros.data(), 1});
            },
            fails(SECANT_DEVICE_FAILED, "batched affine addition"))
            << kernel;
    }
    secant_simulation_miscompute("", 0);
}

}  // namespace
}  // namespace secant::test
