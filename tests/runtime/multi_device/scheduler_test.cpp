// Sharing items among devices that are only numbers.
#include "runtime/multi_device/scheduler.hpp"

#include <gmock/gmock.h>

#include <atomic>
#include <numeric>
#include <random>
#include <thread>

#include "device/failure.hpp"

namespace secant::runtime {
namespace {

using device::Failure;
using testing::Each;
using testing::ElementsAre;

/// The seconds that a call takes on devices with these throughputs, each of which also takes a millisecond a part.
double simulate(Throughputs& throughputs, const std::vector<double>& rates, size_t count) {
    double total = 0;
    while (count != 0) {
        const std::vector<size_t> parts = throughputs.divide(count, std::vector<size_t>(rates.size(), 1));
        double longest = 0;
        for (size_t i = 0; i < rates.size(); ++i) {
            const double seconds = parts[i] == 0 ? 0 : 1e-3 + static_cast<double>(parts[i]) / rates[i];
            throughputs.record(i, parts[i], seconds);
            longest = std::max(longest, seconds);
            count -= parts[i];
        }
        total += longest;
    }
    return total;
}

TEST(Throughputs, DivideSoThatUnequalDevicesEndTogether) {
    const std::vector<double> rates{40e6, 10e6, 0.3e6};
    const size_t count = 1 << 24;
    const double ideal = count / std::reduce(rates.begin(), rates.end());
    Throughputs throughputs(rates.size(), 1024);
    EXPECT_LT(simulate(throughputs, rates, count), 1.5 * ideal) << "the slowest must not get much before it is known";
    EXPECT_LT(simulate(throughputs, rates, count), 1.05 * ideal);

    const std::vector<double> changed{10e6, 40e6, 0.3e6};
    for (int call = 0; call < 8; ++call) simulate(throughputs, changed, count);
    EXPECT_LT(simulate(throughputs, changed, count), 1.05 * ideal);
}

TEST(Throughputs, GiveASmallCallToTheLeastBusyDevice) {
    const Throughputs throughputs(3, 1024);
    EXPECT_THAT(throughputs.divide(5, std::vector<size_t>{2, 1, 0}), ElementsAre(0, 5, 0));
    EXPECT_THAT(throughputs.divide(5, std::vector<size_t>{0, 9, 0}), ElementsAre(0, 5, 0));
}

TEST(Scheduler, DoesEachItemOnceWhicheverDevicesFail) {
    std::mt19937 random(1);
    for (int trial = 0; trial < 200; ++trial) {
        Scheduler scheduler(2 + random() % 4);
        const size_t grain = 1 + random() % 40, survivor = random() % scheduler.size();
        std::vector<std::atomic<int>> parts_left(scheduler.size());
        for (std::atomic<int>& left : parts_left) left = static_cast<int>(random() % 8);
        for (int call = 0; call < 3; ++call) {
            std::vector<int> done(random() % 3000);
            scheduler.run({"work", grain}, done.size(), {}, [&](const Part& part) {
                EXPECT_EQ(part.first % grain, 0);
                if (part.device != survivor && parts_left[part.device]-- <= 0)
                    throw Failure(trial % 2 == 0 ? SECANT_DEVICE_FAILED : SECANT_OUT_OF_MEMORY, "planted");
                for (size_t i = 0; i < part.count; ++i) ++done.at(part.first + i);
            });
            ASSERT_THAT(done, Each(1));
        }
        for (size_t i = 0; i < scheduler.size(); ++i)
            EXPECT_STREQ(scheduler.problem(i), trial % 2 == 0 && parts_left[i] < 0 ? "planted" : "");
    }
}

secant_status status_of(Scheduler& scheduler, size_t count, const std::function<void(const Part&)>& work,
                        const secant_monitor& monitor = {}) try {
    scheduler.run({"work", 10}, count, monitor, work);
    return SECANT_OK;
} catch (const Failure& failure) {
    return failure.status;
}

TEST(Scheduler, FailsWhenAllDoAndKeepsTheLast) {
    for (const size_t count : {0, 5, 100})
        for (const secant_status status : {SECANT_DEVICE_FAILED, SECANT_OUT_OF_MEMORY, SECANT_BAD_ARGUMENT}) {
            Scheduler scheduler(3);
            EXPECT_EQ(status_of(scheduler, count, [&](const Part&) { throw Failure(status, "planted"); }), status);
            std::atomic<size_t> reached = 0;
            EXPECT_EQ(status_of(scheduler, 0, [&](const Part&) { ++reached; }), SECANT_OK);
            EXPECT_EQ(reached, status == SECANT_DEVICE_FAILED ? 1 : 3);
        }
}

TEST(Scheduler, ReportsOnTheCallersThreadAndCancelsEveryPart) {
    Scheduler scheduler(2);
    std::thread::id caller = std::this_thread::get_id();
    const auto cancel = [](void* thread, size_t done, size_t total) {
        EXPECT_EQ(*static_cast<std::thread::id*>(thread), std::this_thread::get_id());
        EXPECT_LT(done, total);
        return 1;
    };
    const auto until_cancelled = [](const Part& part) {
        while (part.monitor.progress(part.monitor.user, 0, part.count) == 0) std::this_thread::yield();
        throw Failure(SECANT_CANCELLED, "cancelled");
    };
    for (const size_t count : {5, 1000})
        EXPECT_EQ(status_of(scheduler, count, until_cancelled, {cancel, &caller, nullptr}), SECANT_CANCELLED);
}

}  // namespace
}  // namespace secant::runtime
