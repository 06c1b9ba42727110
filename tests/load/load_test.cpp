// Sixteen threads with small stacks, making and cancelling calls of every kind on shared objects.
#include <pthread.h>

#include <atomic>
#include <future>
#include <latch>

#include "load/workload.hpp"
#include "support/context_test.hpp"

namespace secant::test {
namespace {

#ifdef __SANITIZE_THREAD__
constexpr size_t small_stack = 4 << 20;  // the sanitizer keeps its own state there
#else
constexpr size_t small_stack = 256 << 10;
#endif

/// Of the threads that are started from now on. Returns what it was.
size_t set_stack_size(size_t bytes) {
    pthread_attr_t attributes;
    size_t before = 0;
    pthread_getattr_default_np(&attributes);
    pthread_attr_getstacksize(&attributes, &before);
    pthread_attr_setstacksize(&attributes, bytes);
    EXPECT_EQ(pthread_setattr_default_np(&attributes), 0);
    pthread_attr_destroy(&attributes);
    return before;
}

void on_small_stacks(size_t count, const std::function<void(size_t)>& work) {
    std::latch start(1);
    std::vector<std::future<void>> threads(count);
    const size_t usual = set_stack_size(small_stack);
    for (size_t i = 0; i < count; ++i)
        threads[i] = std::async(std::launch::async, [&, i] {
            start.wait();
            work(i);
        });
    set_stack_size(usual);
    start.count_down();
    for (std::future<void>& thread : threads) thread.get();
}

using Load = ContextTest;

TEST_P(Load, EachCallGivesItsLoneAnswerOrIsCancelledAndMemoryDoesNotCreep) {
    SKIP_UNLESS(exists(mainnet_setup()), "the mainnet setup is missing");
    const Context cpu("cpu");
    const size_t scale = context.device().compute_units >= 32 ? 1024 : 16;
    std::vector<Blob> expected;
    for (const Call& call : workload(cpu, cpu, scale)) expected.push_back(call.run({}));
    const std::vector<Call> calls = workload(context, cpu, scale);
    // On a large stack, which a driver's compiler needs.
    for (size_t i = 0; i < calls.size(); ++i) ASSERT_TRUE(calls[i].run({}) == expected[i]) << calls[i].name;

    std::atomic<size_t> checked, cancelled;
    const auto work = [&](size_t seed) {
        Random own(seed);
        for (int turn = 0; turn < 8; ++turn) {
            const size_t i = own() % calls.size();
            size_t patience = own() % 4 == 0 ? 1 + own() % 2 : SIZE_MAX;
            try {
                EXPECT_TRUE(calls[i].run({[&](size_t, size_t) { return --patience != 0; }}) == expected[i])
                    << calls[i].name;
                ++checked;
            } catch (const Error& error) {
                EXPECT_TRUE(error.status() == SECANT_CANCELLED && patience == 0)
                    << calls[i].name << ": " << error.what();
                ++cancelled;
            }
        }
    };
    std::vector<size_t> used;
    size_t most_used = 0;
    in_rounds([&](size_t round) {
        on_small_stacks(16, [&](size_t thread) { work(16 * round + thread); });
        // Kept scratch grows whenever more large calls meet than ever before, so it is released for each measure.
        most_used = std::max(most_used, context.memory_used());
        if (round % 4 != 0) return;
        release_scratch(context);
        used.push_back(context.memory_used());
    });
    EXPECT_GT(checked, cancelled);
    EXPECT_GT(cancelled, 0);
    // Slots grow to fit the largest operation that they meet, so use rises at first.
    if (used.size() >= 8) {
        const auto half = used.begin() + std::ssize(used) / 2;
        EXPECT_LE(*std::min_element(half + std::ssize(used) / 4, used.end()), *std::max_element(used.begin(), half));
    }
    std::printf(
        "%zu calls checked, %zu cancelled; bytes in use first, midway and last: %zu %zu %zu; with scratch: %zu\n",
        checked.load(), cancelled.load(), used.front(), used[used.size() / 2], used.back(), most_used);
}

ON_EVERY_DEVICE(Load);

TEST(SmallStack, Of256KiBIsEnoughFromTheFirstCall) {
    on_small_stacks(1, [](size_t) {
        const Context context("cpu");
        const EcdsaSamples s(context, 300, 1);
        EXPECT_TRUE(all_valid(ecdsa_verify(context, s.messages, s.keys, s.signatures)));
    });
}

}  // namespace
}  // namespace secant::test
