// Plans follow what was queried from a device.
#include "msm/plan.hpp"

#include <gtest/gtest.h>

#include "codegen/catalog.hpp"

namespace secant::test {
namespace {

TEST(Plans, FollowTheDevicesSizeAndNotItsName) {
    const ec::Group group(codegen::open_curve("bn254"));
    const auto array = [](size_t count, size_t size) {
        return runtime::Array{.count = count, .size = size, .stride = size};
    };
    const msm::Job job{.bases = array(1 << 20, 64), .scalars = array(1 << 20, 32), .sums = array(1, 64)};
    const auto plan = [&](const char* name, uint32_t units) {
        const msm::Plan made =
            msm::plan_job(group, {"cuda:0", name, "", true, 8UL << 30, 48 << 10, units}, job, SIZE_MAX);
        return std::tuple(made.windows.width, made.terms, made.own[0].wave, made.bytes);
    };
    EXPECT_EQ(plan("NVIDIA H100 80GB HBM3", 132), plan("a GPU of next year", 132));
    EXPECT_NE(plan("a GPU of next year", 132), plan("a GPU of next year", 20));
}

}  // namespace
}  // namespace secant::test
