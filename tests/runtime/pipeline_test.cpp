#include "runtime/pipeline.hpp"

#include <cstring>
#include <future>
#include <thread>

#include "device/device_kernels.kernels.hpp"
#include "device/failure.hpp"
#include "support/rig.hpp"

namespace secant::modules {
extern const device::ModuleImage test_device_kernels;
}

namespace secant::test {
namespace {

class PipelineTest : public testing::TestWithParam<std::string> {
protected:
    static constexpr size_t cap = 1 << 20;

    /// Whether each of the numbers from `start` on came back as three times itself, plus one.
    bool triples(size_t items, uint32_t start = 0, const secant_monitor& monitor = {}) {
        std::vector<uint64_t> results(items), expected(items);
        for (size_t i = 0; i < items; ++i) expected[i] = 3 * (start + i) + 1;
        const auto pack = [&](size_t first, size_t count, uint8_t* records) {
            for (size_t i = 0; i < count; ++i)
                reinterpret_cast<uint32_t*>(records)[i] = static_cast<uint32_t>(start + first + i);
        };
        const auto unpack = [&](size_t first, size_t count, const uint8_t* records) {
            std::memcpy(&results[first], records, 8 * count);
        };
        runtime::Progress progress(monitor);
        pipeline.run({kernel, items, pack, unpack}, progress);
        return results == expected;
    }

    Rig rig{GetParam(), cap};
    const device::Module& module = rig.runtime.kernels.module(modules::test_device_kernels);
    std::function<void()> before_launch = [] {};
    const runtime::ItemKernel kernel{
        4, 8, 8, [this](const runtime::Chunk& part) {
            before_launch();
            part.stream.launch(module, kernels::scale_words, module.cover(kernels::scale_words, part.count),
                               part.results, part.records, part.scratch, part.count, uint64_t{3});
        }};
    runtime::Pipeline& pipeline = rig.runtime.pipeline;
    const size_t chunk = pipeline.capacity(kernel);
};

TEST_P(PipelineTest, IsRightAroundEachChunkBoundaryAndStaysUnderTheCap) {
    for (const size_t chunks : {0U, 1U, 2U, 3U, 40U})
        for (size_t items = std::max<size_t>(chunks * chunk, 1) - 1; items <= chunks * chunk + 1; ++items)
            ASSERT_TRUE(triples(items)) << items;
    EXPECT_LE(rig.runtime.memory.peak(), cap / 2);
}

TEST(CpuPipeline, GivesEveryCoreTheSameWork) {
    Rig rig("cpu");
    const size_t cores = rig.runtime.properties().compute_units;
    std::mutex mutex;
    std::vector<size_t> lengths;
    const runtime::ItemKernel kernel{4, 4, 4, [&](const runtime::Chunk& chunk) {
                                         const std::lock_guard lock(mutex);
                                         lengths.push_back(chunk.count);
                                     }};
    runtime::Pipeline& pipeline = rig.runtime.pipeline;
    const auto chunks_of = [&](size_t items) {
        lengths.clear();
        runtime::Progress progress({});
        pipeline.run({kernel, items, [](size_t, size_t, uint8_t*) {}, [](size_t, size_t, const uint8_t*) {}}, progress);
        return lengths;
    };
    const size_t most = pipeline.capacity(kernel), part = most / 4 * 3;
    EXPECT_EQ(chunks_of(most), std::vector{most});
    EXPECT_EQ(chunks_of(cores * part), std::vector(cores, part));
    EXPECT_EQ(chunks_of(2 * cores * part), std::vector(2 * cores, part));
}

TEST_P(PipelineTest, GivesTheSameResultsWhenItTimesTheKernels) {
    double seconds = -1;
    EXPECT_TRUE(triples(2 * chunk + 1, 0, {nullptr, nullptr, &seconds}));
    EXPECT_GT(seconds, 0);
}

TEST_P(PipelineTest, GivesEachOfManyThreadsItsOwnResults) {
    std::vector<std::future<bool>> threads(16);
    for (uint32_t t = 0; t < threads.size(); ++t)
        threads[t] = std::async(std::launch::async, [this, t] {
            Random random(t);
            bool right = true;
            for (int call = 0; call < 30; ++call) right &= triples(random() % (t == 0 ? 5 * chunk : 50), t << 20);
            return right;
        });
    for (std::future<bool>& thread : threads) EXPECT_TRUE(thread.get());
}

TEST_P(PipelineTest, LaunchesWaitingSmallCallsTogether) {
    constexpr size_t callers = 40;
    std::atomic<size_t> launches = 0, arrived = 0;
    // The first launches hold their slots until every caller has had time to queue.
    before_launch = [&] {
        ++launches;
        while (arrived != callers) std::this_thread::yield();
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
    };
    std::vector<std::future<bool>> threads(callers);
    for (std::future<bool>& thread : threads)
        thread = std::async(std::launch::async, [&] { return triples(2, static_cast<uint32_t>(1000 * ++arrived)); });
    for (std::future<bool>& thread : threads) EXPECT_TRUE(thread.get());
    EXPECT_LT(launches, callers / 2);
}

TEST_P(PipelineTest, DoesNotHoldASmallCallUntilALargeOneEnds) {
    std::atomic<bool> started = false, small_done = false;
    before_launch = [&] {
        started = true;
        if (!small_done) std::this_thread::sleep_for(std::chrono::milliseconds(50));
    };
    std::future<bool> large = std::async(std::launch::async, [&] { return triples(200 * chunk); });
    while (!started) std::this_thread::yield();
    EXPECT_TRUE(triples(1));
    EXPECT_EQ(large.wait_for(std::chrono::seconds(0)), std::future_status::timeout);
    small_done = true;
    EXPECT_TRUE(large.get());
}

TEST_P(PipelineTest, ReportsAFailedLaunchAndThenWorksAgain) {
    std::atomic<int> countdown;
    before_launch = [&] {
        if (countdown-- == 0) throw device::Failure(SECANT_DEVICE_FAILED, "planted");
    };
    for (const int failing : {0, 1, 4}) {
        countdown = failing;
        EXPECT_THROW(triples(5 * chunk), device::Failure);
        EXPECT_TRUE(triples(5 * chunk));
    }
}

TEST_P(PipelineTest, ReportsAFullDeviceAndThenWorksAgain) {
    device::Buffer everything = rig.runtime.memory.allocate(cap);
    EXPECT_THROW(triples(3 * chunk), device::Failure);
    everything = {};
    EXPECT_TRUE(triples(3 * chunk));
}

ON_EVERY_BACKEND(PipelineTest);

}  // namespace
}  // namespace secant::test
