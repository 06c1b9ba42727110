// AMD's own run-time compiler, which needs no GPU.
#include <gmock/gmock.h>

#include "device/failure.hpp"
#include "device/hip/runtime.hpp"
#include "device/module.hpp"
#include "support/environment.hpp"

namespace secant::modules {
extern const device::ModuleImage device_check;
}

namespace secant::test {
namespace {

using testing::HasSubstr;

bool has_hip() try {
    device::hip::runtime();
    return true;
} catch (const device::Failure&) {
    return false;
}

TEST(Hiprtc, CompilesABuiltInModuleForCdnaAndRdna) {
    SKIP_UNLESS(has_hip(), "HIP's runtime is not installed");
    setenv("SECANT_CACHE", "", 1);
    device::BinaryCache none;
    unsetenv("SECANT_CACHE");
    const device::ModuleImage& image = modules::device_check;
    const std::string source = image.hip.expand(image.opencl_portable.expand());
    for (const std::string architecture : {"gfx90a:sramecc+:xnack-", "gfx1030"})
        EXPECT_THAT(device::hip::compile_code_object(source, architecture, none),
                    testing::AllOf(testing::StartsWith("\177ELF"), HasSubstr("entry_check_groups"),
                                   HasSubstr("amdgcn-amd-amdhsa--" + architecture)));
    EXPECT_THAT([&] { device::hip::compile_code_object(source + "u33 x;", "gfx1030", none); },
                testing::ThrowsMessage<device::CompileFailure>(HasSubstr("u33")));
}

}  // namespace
}  // namespace secant::test
