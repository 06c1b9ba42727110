#include <gmock/gmock.h>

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

ON_EVERY_BACKEND(MemoryPoolTest);

}  // namespace
}  // namespace secant::test
