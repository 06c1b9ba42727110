// The checks before a device's first point operation and its first MSM do catch wrong arithmetic.
#include <gmock/gmock.h>

#include "ec/points.hpp"
#include "msm/modules.hpp"
#include "support/rig.hpp"

namespace secant::test {
namespace {

using KnownAnswers = testing::TestWithParam<std::string>;

TEST_P(KnownAnswers, RefuseKernelsThatComputeInAnotherField) {
    const auto impostor = std::make_shared<codegen::NamedCurve>(*codegen::open_curve("grumpkin"));
    impostor->name = "bn254";
    const ec::Group group(impostor);
    for (const bool for_msm : {false, true}) {
        runtime::Runtime runtime(open_device(GetParam()), 0);
        runtime::Execution execution(runtime);
        const auto refusal = testing::ThrowsMessage<device::Failure>(testing::HasSubstr("known-answer check"));
        EXPECT_THAT([&] { for_msm ? (void)msm::load_modules(runtime, group) : (void)ec::Points(execution, group); },
                    refusal);
        EXPECT_THAT([&] { runtime.device.require_usable(); }, refusal);
    }
}

ON_EVERY_BACKEND(KnownAnswers);

}  // namespace
}  // namespace secant::test
