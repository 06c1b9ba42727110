// Compiling for GPUs that NVRTC knows, and for others.
#include "device/cuda/nvrtc.hpp"

#include <gmock/gmock.h>

#include "device/failure.hpp"
#include "support/environment.hpp"

namespace secant::test {
namespace {

std::string compile_for(int capability) {
    setenv("SECANT_CACHE", "", 1);
    device::BinaryCache cache;
    return device::cuda::compile_module("extern \"C\" __global__ void one(int* x) { *x = 1; }", capability, 14000, "",
                                        cache);
}

TEST(Nvrtc, GivesPtxForAGpuThatIsNewerThanItself) {
    std::string known;
    try {
        known = compile_for(80);
    } catch (const device::Failure& failure) {
        SKIP_UNLESS(failure.status != SECANT_NO_DEVICE, "NVRTC is not installed");
    }
    EXPECT_THAT(known, testing::StartsWith("\177ELF"));
    EXPECT_THAT(compile_for(990), testing::ContainsRegex("[.]target sm_(9[0-9]|[1-9][0-9][0-9])"));
    EXPECT_THAT([] { compile_for(20); }, testing::ThrowsMessage<device::Failure>(testing::HasSubstr("so old a GPU")));
}

}  // namespace
}  // namespace secant::test
