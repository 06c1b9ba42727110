// A process that is short of threads or memory, or forks at a bad moment.
#include <gmock/gmock.h>
#include <pthread.h>
#include <sys/resource.h>

#include <fstream>
#include <future>

#include "ec/group_oracle.hpp"
#include "support/child.hpp"
#include "support/environment.hpp"
#include "support/process.hpp"

namespace secant::test {
namespace {

/// From now on the system gives this many more threads, since the address space has no place for further stacks. The
/// limit on processes would not bind root.
void allow_threads(size_t count) {
    constexpr size_t stack = size_t{1} << 30;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stack);
    pthread_setattr_default_np(&attributes);
    size_t pages = 0;
    std::ifstream("/proc/self/statm") >> pages;
    const rlim_t most = pages * static_cast<size_t>(getpagesize()) + count * stack + stack / 4 * 3;
    const rlimit limit{most, most};
    setrlimit(RLIMIT_AS, &limit);
}

bool starts_a_thread() try {
    std::thread([] {}).join();
    return true;
} catch (const std::system_error&) {
    return false;
}

TEST(ProcessLimits, CallsAreRightWithFewThreadsOrNone) {
    const GroupOracle on("bn254");
    Random random(1);
    const std::vector<Big> scalars = on.scalars(random, 1000);
    const Blob points = on.first_multiples(scalars.size());
    for (const size_t threads : {0, 1})
        EXPECT_TRUE(holds_in_child([&] {
            allow_threads(threads);
            const Context context("cpu");
            // Enough for batch verification, which has threads of its own.
            const SchnorrSamples s(context, size_t{1100} * std::min(context.device().compute_units, 8U), 1);
            const bool right = all_valid(schnorr_verify(context, s.messages, s.keys, s.signatures)) &&
                               msm(context, {on.group, {points.data(), scalars.size()}},
                                   {on.scalar_bytes(scalars).data(), scalars.size()}) == on.sum(scalars);
            return right && (threads != 0 || !starts_a_thread());
        })) << threads;
}

TEST(ProcessLimits, TheCommandAnswersOrSaysThatMemoryIsShort) {
    const TemporaryFolder folder;
    const std::string ntt = "--device cpu ntt --curve bn254 " + folder.write("values.csv", "value\n3\n1\n");
    const Outcome right = command(ntt);
    ASSERT_EQ(right.status, 0) << right.err;
    for (const char* limit : {"-v 150000", "-v 300000", "-s 4000000; ulimit -v 2000000"}) {
        const Outcome outcome = command(ntt, "", std::string("ulimit ") + limit + "; timeout 60");
        if (outcome.status == 0)
            EXPECT_EQ(outcome.out, right.out) << limit;
        else
            EXPECT_THAT(outcome.err, testing::HasSubstr("out of memory")) << limit;
    }
}

void open_curves() {
    for (const char* name : {"bls12-381", "bls12-377", "bn254", "grumpkin", "p256", "pallas", "secp256k1", "vesta"})
        EXPECT_GE(Curve(name).scalar_bytes(), 32);
    EXPECT_EQ(Curve(built_file("test-bin/curves/toy_g2.toml")).scalar_bytes(), 8);
}

bool transforms_on_its_own_objects() {
    open_curves();
    std::array<uint64_t, 8> values{3, 0, 0, 0, 1, 0, 0, 0};
    ntt(Context("cpu"), Curve("bls12-381"), values, values);
    return values == std::array<uint64_t, 8>{4, 0, 0, 0, 2, 0, 0, 0};
}

TEST(Fork, AChildCanOpenTheCurveThatAnotherThreadWasOpening) {
    // A built-in curve is read once, so each trial has a process of its own, and forks a little later.
    for (int trial = 0; trial < 24; ++trial)
        ASSERT_TRUE(holds_in_child([&] {
            std::promise<void> started;
            std::future<bool> other = std::async(std::launch::async, [&] {
                started.set_value();
                return transforms_on_its_own_objects();
            });
            started.get_future().wait();
            std::this_thread::sleep_for(std::chrono::microseconds(10 * trial * trial));
            return holds_in_child(transforms_on_its_own_objects) && other.get();
        })) << trial;
}

}  // namespace
}  // namespace secant::test
