#include <gmock/gmock.h>

#include <future>

#include "support/rig.hpp"

namespace secant::test {
namespace {

auto is_short_of(const char* cause) { return testing::ThrowsMessage<runtime::NoMemory>(testing::HasSubstr(cause)); }

class MemoryPoolTest : public testing::TestWithParam<std::string> {
protected:
    static constexpr size_t cap = 1 << 20;
    runtime::Runtime runtime{open_device(GetParam()), cap};
    runtime::MemoryPool& pool = runtime.memory;
};

TEST_P(MemoryPoolTest, KeepsToItsCap) {
    device::Buffer most = pool.allocate(cap - 10);
    EXPECT_THAT([&] { pool.allocate(11); }, is_short_of("memory cap"));
    EXPECT_EQ(pool.allocate(10).size(), 10);
    most = {};
    EXPECT_EQ(pool.used(), 0);
    EXPECT_EQ(pool.peak(), cap);
}

TEST_P(MemoryPoolTest, KeepsScratchForTheNextCallUntilTheMemoryIsNeeded) {
    constexpr size_t bytes = cap / 16;
    for (int call = 0; call < 3; ++call) runtime::Execution(runtime).scratch(bytes);
    EXPECT_EQ(pool.used(), bytes);
    EXPECT_EQ(pool.peak(), bytes);
    EXPECT_EQ(pool.available(), cap);
    EXPECT_EQ(pool.allocate(cap).size(), cap);
    EXPECT_EQ(pool.used(), 0);
}

TEST_P(MemoryPoolTest, DoesNotWaitForAHolderThatNeedsTheWaitersLock) {
    std::mutex mutex;
    std::unique_lock own(mutex);
    std::promise<void> holds;
    const std::jthread holder([&] {
        runtime::Execution execution(runtime);
        execution.scratch(cap / 2);
        holds.set_value();
        std::unique_lock same(mutex, std::defer_lock);
        pool.lock_as_waiter(same);
    });
    holds.get_future().wait();
    size_t polls = 0;
    const auto poll = [&] {
        if (++polls == 100) own.unlock();  // a waiter that is still there then gets the memory
    };
    EXPECT_FALSE(pool.wait_for(cap, std::this_thread::get_id(), std::chrono::hours(1), poll));
    own = {};
}

ON_EVERY_BACKEND(MemoryPoolTest);

}  // namespace
}  // namespace secant::test
