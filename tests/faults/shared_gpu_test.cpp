// Calls of every kind with default tables, on a GPU of which other programs leave little, or whose buffers are small.
#include <gtest/gtest.h>

#include "ec/group_oracle.hpp"
#include "faults/simulation.hpp"
#include "load/workload.hpp"
#include "support/environment.hpp"
#include "support/failure.hpp"

namespace secant::test {
namespace {

class SharedGpu : public testing::Test {
protected:
    static constexpr size_t scale = 16, little = 24 << 20;

    void SetUp() override { SKIP_UNLESS(exists(mainnet_setup()), "the mainnet setup is missing"); }
    void TearDown() override { secant_simulation_limit({}); }

    void expect_right(const std::vector<Call>& calls) const {
        static const std::vector<Blob> expected = [&] {
            std::vector<Blob> results;
            for (const Call& call : workload(cpu, cpu, scale)) results.push_back(call.run({}));
            return results;
        }();
        for (size_t i = 0; i < calls.size(); ++i) EXPECT_TRUE(calls[i].run({}) == expected[i]) << calls[i].name;
    }

    [[nodiscard]] size_t refusals() const { return secant_simulation_state().refusals - earlier_refusals; }

    const Context cpu{"cpu"};
    const size_t earlier_refusals = secant_simulation_state().refusals;
};

TEST_F(SharedGpu, PlansByWhatIsFreeAndAgainWhenOthersTakeMore) {
    secant_simulation_limit({.memory = little});
    const Context gpu("cuda");
    ASSERT_GT(gpu.memory_cap(), 10 * little);
    const std::vector<Call> calls = workload(gpu, cpu, scale, 0);
    expect_right(calls);
    EXPECT_EQ(refusals(), 0);

    release_scratch(gpu);
    secant_simulation_limit({.memory = gpu.memory_used() + (4 << 20)});
    expect_right(calls);
}

TEST_F(SharedGpu, PlansAgainWhenTheDriverRefuses) {
    secant_simulation_limit({.memory = little, .tells_free_memory = false});
    const Context gpu("cuda");
    expect_right(workload(gpu, cpu, scale, 0));
    EXPECT_GT(refusals(), 0);
}

TEST_F(SharedGpu, KeepsToTheLargestAllocation) {
    secant_simulation_limit({.largest_allocation = 4 << 20});
    const Context gpu("cuda");
    expect_right(workload(gpu, cpu, scale, 0));
    EXPECT_GT(gpu.memory_peak(), 2 * (4 << 20));
}

TEST_F(SharedGpu, ResidentBasesThatAreCrowdedOutStayOnTheHost) {
    constexpr size_t n = 20000, first = 3, bytes = 1 << 20;
    const GroupOracle on("bn254");
    Random random(1);
    Blob points = on.first_multiples(first + n);
    const std::vector<Big> scalars = on.scalars(random, n);
    const auto make = [&](const Context& gpu) {
        return Bases(gpu, on.group, {points.data(), first + n}, {.precompute_bytes = SIZE_MAX});
    };
    for (const Limits limits : {Limits{.memory = bytes}, Limits{.memory = bytes, .tells_free_memory = false},
                                Limits{.largest_allocation = bytes}}) {
        secant_simulation_limit(limits);
        const Context gpu("cuda");
        const Bases bases = make(gpu);
        release_scratch(gpu);
        EXPECT_LT(gpu.memory_used(), points.size());
        EXPECT_EQ(msm(gpu, bases, {on.scalar_bytes(scalars).data(), n}, {.first_base = first}), on.sum(scalars, first));

        points[64 * n] ^= 1;
        EXPECT_THAT([&] { make(gpu); }, fails(SECANT_BAD_ARGUMENT, "point 20000 of `points` is not on the curve"));
        points[64 * n] ^= 1;
    }
    secant_simulation_limit({});
    EXPECT_THAT([&] { make(Context("cuda", bytes)); }, fails(SECANT_OUT_OF_MEMORY, "memory cap"));
}

}  // namespace
}  // namespace secant::test
