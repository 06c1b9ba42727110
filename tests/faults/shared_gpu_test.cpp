// Calls of every kind with default tables, on a GPU of which other programs leave little, or whose buffers are small.
#include <gtest/gtest.h>

#include "faults/simulation.hpp"
#include "load/workload.hpp"
#include "support/environment.hpp"

namespace secant::test {
namespace {

class SharedGpu : public testing::Test {
protected:
    static constexpr size_t scale = 16, little = 24 << 20;

    void SetUp() override {
        SKIP_UNLESS(exists(shared_file("vectors/kzg/trusted_setup.txt")), "the mainnet setup is missing");
    }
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

}  // namespace
}  // namespace secant::test
