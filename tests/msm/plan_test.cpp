// Plans follow what was queried from a device.
#include "msm/plan.hpp"

#include <gtest/gtest.h>

#include "codegen/catalog.hpp"
#include "msm/digit_share.hpp"
#include "support/rig.hpp"

namespace secant::test {
namespace {

runtime::Array array(size_t count, size_t size) { return {.count = count, .size = size, .stride = size}; }

device::Properties gpu(uint32_t units, size_t gibibytes, double bandwidth, const char* name = "") {
    return {"cuda:0", name, "", true, gibibytes << 30, 48 << 10, units, SIZE_MAX, bandwidth};
}

/// Of one MSM whose bases are on the device.
msm::Plan plan(const char* curve, const device::Properties& device, size_t terms, double digit_share = 1,
               size_t free_bytes = SIZE_MAX) {
    const ec::Group group(codegen::open_curve(curve));
    const device::Buffer bases;
    const msm::Job job{.bases = group.stored({&bases}, terms),
                       .scalars = array(terms, 32),
                       .sums = array(1, group.affine_bytes()),
                       .digit_share = digit_share};
    return msm::plan_job(group, device, job, free_bytes);
}

TEST(Plans, FollowTheDevicesSizeAndNotItsName) {
    const auto outline = [](const char* name, uint32_t units) {
        const msm::Plan made = plan("bn254", gpu(units, 8, 0, name), 1 << 20);
        return std::tuple(made.windows.width, made.terms, made.own[0].wave, made.bytes);
    };
    EXPECT_EQ(outline("NVIDIA H100 80GB HBM3", 132), outline("a GPU of next year", 132));
    EXPECT_NE(outline("a GPU of next year", 132), outline("a GPU of next year", 20));
}

TEST(Plans, TakeBatchedAffineAdditionOnlyWhereItPays) {
    const auto levels = [](const char* curve, double bandwidth, size_t terms) {
        return plan(curve, gpu(132, 80, bandwidth), terms).own[0].pair_levels;
    };
    EXPECT_GE(levels("bls12-381", 18, 1 << 24), 2);
    EXPECT_EQ(levels("bls12-381", 3, 1 << 24), 0) << "memory too slow";
    EXPECT_EQ(levels("bls12-381", 0, 1 << 24), 0) << "memory of unknown speed";
    EXPECT_EQ(levels("bls12-381", 18, 1 << 14), 0) << "too few terms for the inversions";
    EXPECT_EQ(levels("secp256k1", 18, 1 << 24), 0) << "coordinates too short";
    // So the simulated GPU covers it.
    EXPECT_GE(plan("bls12-381", gpu(2, 1, 18), 20000).own[0].pair_levels, 1);
}

TEST(Plans, StayWithinWhatASmallGpuKeepsAndWhatIsFree) {
    for (const size_t gibibytes : {8, 24, 80}) {
        const msm::Plan made = plan("bls12-381", gpu(40, gibibytes, 18), 1 << 26);
        EXPECT_LE(made.bytes, gibibytes << 28);
        EXPECT_GE(made.terms, 1 << 20);
    }
    for (const size_t mebibytes : {1, 30, 900})
        EXPECT_LE(plan("bls12-381", gpu(40, 8, 18), 1 << 24, 1, mebibytes << 20).bytes, mebibytes << 20);
}

TEST(Plans, HaveFewerBucketsAndNoMoreMemoryForShortScalars) {
    const msm::Plan uniform = plan("bn254", gpu(132, 80, 18), 1 << 22);
    for (const double digit_share : {0.0, 0.1}) {
        const msm::Plan made = plan("bn254", gpu(132, 80, 18), 1 << 22, digit_share);
        EXPECT_LT(2 * made.windows.buckets(), uniform.windows.buckets());
        EXPECT_LE(made.bytes, uniform.bytes);
    }
}

TEST(DigitShare, IsTheShareOfLongScalarsInEitherForm) {
    const Big r = big("0x30644e72e131a029b85045b68181585d2833e84879b9709143e1f593f0000001");
    const ec::Group group(codegen::open_curve("bn254"));
    for (const uint32_t layout : {0U, uint32_t{layout_montgomery}})
        for (const size_t period : {1, 2, 8}) {
            std::vector<Big> scalars;
            for (size_t i = 0; i < 1 << 15; ++i)
                scalars.push_back(
                    mod((i % period == 0 ? Big(r / 3 + i) : Big(Big(i % 3) - 1)) << (layout == 0 ? 0 : 256), r));
            const Blob bytes = pack(scalars, 32);
            EXPECT_NEAR(msm::estimate_digit_share_var(group, runtime::Array::of(bytes, 32, layout)),
                        1.0 / static_cast<double>(period), 0.06);
        }
}

}  // namespace
}  // namespace secant::test
