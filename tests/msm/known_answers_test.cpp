// The checks before a device's first sum do catch wrong arithmetic.
#include <gmock/gmock.h>

#include "curves/catalog.hpp"
#include "msm/engine.hpp"
#include "support/rig.hpp"

namespace secant::test {
namespace {

using KnownSums = testing::TestWithParam<std::string>;

TEST_P(KnownSums, RefuseKernelsThatComputeInAnotherField) {
    const auto impostor = std::make_shared<curves::Curve>(*curves::open("grumpkin"));
    impostor->name = "bn254";
    const msm::Shape shape(impostor, curves::Group::g1);
    for (const bool for_sums : {false, true}) {
        const Rig rig(GetParam());
        device::Transfers transfers(*rig.device);
        curves::Modules modules(*rig.device);
        msm::Engine engine(*rig.device, transfers, modules, [] {});
        const auto refusal = testing::ThrowsMessage<device::Failure>(testing::HasSubstr("known-answer check"));
        EXPECT_THAT([&] { for_sums ? engine.sum_kit(shape) : engine.kit(shape); }, refusal);
        EXPECT_THAT([&] { rig.device->require_usable(); }, refusal);
    }
}

ON_EVERY_BACKEND(KnownSums);

}  // namespace
}  // namespace secant::test
