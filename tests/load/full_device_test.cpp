// Calls of every kind, on a device whose memory other work has taken.
#include "load/workload.hpp"
#include "support/context_test.hpp"

namespace secant::test {
namespace {

using FullDevice = ContextTest;

TEST_P(FullDevice, GivesTheRightAnswerOrAMemoryErrorAndTheNextCallWorks) {
    SKIP_UNLESS(exists(mainnet_setup()), "the mainnet setup is missing");
    const Context cpu("cpu"), capped = open(128 << 20);
    const std::vector<Call> reference = workload(cpu, cpu, 1), calls = workload(capped, cpu, 1);
    size_t refused = 0;
    for (size_t i = 0; i < calls.size(); ++i) {
        const Blob expected = reference[i].run({});
        // Each try gets further, so one allocation after another is the first to fail.
        for (size_t left = 64;; left *= 2) {
            release_scratch(capped);
            const size_t unused = capped.memory_cap() - capped.memory_used();
            const Buffer others(capped, unused - std::min(unused, left));
            try {
                EXPECT_TRUE(calls[i].run({}) == expected) << calls[i].name << " in " << left << " bytes";
                break;
            } catch (const Error& error) {
                ASSERT_TRUE(error.status() == SECANT_OUT_OF_MEMORY && left < unused)
                    << calls[i].name << ": " << error.what();
                ++refused;
            }
        }
    }
    EXPECT_GT(refused, calls.size());
}

ON_EVERY_DEVICE(FullDevice);

}  // namespace
}  // namespace secant::test
