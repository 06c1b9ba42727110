// Sharing items among members that are only numbers.
#include "device/team/team.hpp"

#include <gmock/gmock.h>

#include <atomic>
#include <numeric>
#include <random>
#include <thread>

#include "device/failure.hpp"

namespace secant::device {
namespace {

using testing::Each;
using testing::ElementsAre;

/// The seconds that a call takes on devices with these paces, each of which also takes a millisecond a share.
double simulate(Paces& paces, const std::vector<double>& rates, size_t count) {
    double total = 0;
    while (count != 0) {
        const std::vector<size_t> shares = paces.share(count, std::vector<size_t>(rates.size(), 1));
        double longest = 0;
        for (size_t i = 0; i < rates.size(); ++i) {
            const double seconds = shares[i] == 0 ? 0 : 1e-3 + static_cast<double>(shares[i]) / rates[i];
            paces.record(i, shares[i], seconds);
            longest = std::max(longest, seconds);
            count -= shares[i];
        }
        total += longest;
    }
    return total;
}

TEST(Paces, ShareSoThatUnequalDevicesEndTogether) {
    const std::vector<double> rates{40e6, 10e6, 0.3e6};
    const size_t count = 1 << 24;
    const double ideal = count / std::reduce(rates.begin(), rates.end());
    Paces paces(rates.size(), 1024);
    EXPECT_LT(simulate(paces, rates, count), 1.5 * ideal) << "the slowest must not get much before it is known";
    EXPECT_LT(simulate(paces, rates, count), 1.05 * ideal);

    const std::vector<double> changed{10e6, 40e6, 0.3e6};
    for (int call = 0; call < 8; ++call) simulate(paces, changed, count);
    EXPECT_LT(simulate(paces, changed, count), 1.05 * ideal);
}

TEST(Paces, GiveASmallCallToTheLeastBusyDevice) {
    const Paces paces(3, 1024);
    EXPECT_THAT(paces.share(5, std::vector<size_t>{2, 1, 0}), ElementsAre(0, 5, 0));
    EXPECT_THAT(paces.share(5, std::vector<size_t>{0, 9, 0}), ElementsAre(0, 5, 0));
}

TEST(Team, DoesEachItemOnceWhicheverMembersFail) {
    std::mt19937 random(1);
    for (int trial = 0; trial < 200; ++trial) {
        Team team(2 + random() % 4);
        const size_t grain = 1 + random() % 40, survivor = random() % team.size();
        std::vector<std::atomic<int>> shares_left(team.size());
        for (std::atomic<int>& left : shares_left) left = static_cast<int>(random() % 8);
        for (int call = 0; call < 3; ++call) {
            std::vector<int> done(random() % 3000);
            team.run({"work", grain}, done.size(), {}, [&](const Share& share) {
                EXPECT_EQ(share.first % grain, 0);
                if (share.member != survivor && shares_left[share.member]-- <= 0)
                    throw Failure(trial % 2 == 0 ? SECANT_DEVICE_FAILED : SECANT_OUT_OF_MEMORY, "planted");
                for (size_t i = 0; i < share.count; ++i) ++done.at(share.first + i);
            });
            ASSERT_THAT(done, Each(1));
        }
        for (size_t i = 0; i < team.size(); ++i)
            EXPECT_STREQ(team.problem(i), trial % 2 == 0 && shares_left[i] < 0 ? "planted" : "");
    }
}

secant_status status_of(Team& team, size_t count, const std::function<void(const Share&)>& work,
                        const secant_monitor& monitor = {}) try {
    team.run({"work", 10}, count, monitor, work);
    return SECANT_OK;
} catch (const Failure& failure) {
    return failure.status;
}

TEST(Team, FailsWhenAllDoAndKeepsTheLast) {
    for (const size_t count : {0, 5, 100})
        for (const secant_status status : {SECANT_DEVICE_FAILED, SECANT_OUT_OF_MEMORY, SECANT_BAD_ARGUMENT}) {
            Team team(3);
            EXPECT_EQ(status_of(team, count, [&](const Share&) { throw Failure(status, "planted"); }), status);
            std::atomic<size_t> reached = 0;
            EXPECT_EQ(status_of(team, 0, [&](const Share&) { ++reached; }), SECANT_OK);
            EXPECT_EQ(reached, status == SECANT_DEVICE_FAILED ? 1 : 3);
        }
}

TEST(Team, ReportsOnTheCallersThreadAndCancelsEveryShare) {
    Team team(2);
    std::thread::id caller = std::this_thread::get_id();
    const auto cancel = [](void* thread, size_t done, size_t total) {
        EXPECT_EQ(*static_cast<std::thread::id*>(thread), std::this_thread::get_id());
        EXPECT_LT(done, total);
        return 1;
    };
    const auto until_cancelled = [](const Share& share) {
        while (share.monitor.progress(share.monitor.user, 0, share.count) == 0) std::this_thread::yield();
        throw Failure(SECANT_CANCELLED, "cancelled");
    };
    for (const size_t count : {5, 1000})
        EXPECT_EQ(status_of(team, count, until_cancelled, {cancel, &caller, nullptr}), SECANT_CANCELLED);
}

}  // namespace
}  // namespace secant::device
