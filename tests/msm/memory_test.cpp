// MSMs under a memory cap: chunks, the need, progress, cancellation and threads.
#include <future>

#include "msm/fixture.hpp"

namespace secant::test {
namespace {

class MsmMemory : public MsmTest {
protected:
    static constexpr size_t cap = 1 << 20;

    /// What the progress function was told.
    std::vector<size_t> checked_steps(const GroupOracle& on, const Blob& points, size_t n) {
        const std::vector<Big> scalars = on.scalars(random, n);
        std::vector<size_t> steps;
        const auto record = [&](size_t done, size_t total) {
            EXPECT_EQ(total, n);
            steps.push_back(done);
            return true;
        };
        EXPECT_EQ(sum(on, {on.group, array(on, points)}, scalars, {.window_bits = 5}, {record}), on.sum(scalars)) << n;
        EXPECT_TRUE(std::ranges::is_sorted(steps) && steps.back() == n);
        return steps;
    }
};

TEST_P(MsmMemory, ChunksAddUpOnEitherSideOfACut) {
    for (const GroupOracle& on : {bn254, GroupOracle("bls12-381", Group::g2)}) {
        context = open(2 * cap);
        const Blob points = on.first_multiples(6000);
        // The longest MSM that comes in one chunk.
        size_t chunk = 1;
        const auto whole = [&](size_t n) {
            return msm_memory(context, {on.group, array(on, points)}, {nullptr, n}, 1, {.window_bits = 5}).preferred;
        };
        while (whole(chunk + 1) <= 2 * cap) ++chunk;
        EXPECT_EQ(checked_steps(on, points, chunk - 1).size(), 1);
        EXPECT_EQ(checked_steps(on, points, chunk).size(), 1);
        EXPECT_GT(checked_steps(on, points, chunk + 1).size(), 1);
        EXPECT_GT(checked_steps(on, points, 3 * chunk + 1).size(), 3);
        EXPECT_LE(context.memory_peak(), 2 * cap);
    }
}

// Chunks that are long enough for a CPU's batched affine addition. Each finds small multiples of G in the buckets.
TEST_P(MsmMemory, LaterChunksMeetEqualOppositeAndEmptyBuckets) {
    const size_t threads = std::min(context.device().compute_units, 16U), n = 6000 * threads;
    context = open((threads + 2) * cap);
    const auto [bases, scalars, expected] = alternating_terms(bn254, n);
    size_t chunks = 0;
    EXPECT_EQ(sum(bn254, {bn254.group, array(bn254, bases)}, scalars, {.window_bits = 9},
                  {[&](size_t, size_t) { return ++chunks != 0; }}),
              expected);
    EXPECT_GT(chunks, 1);
}

TEST_P(MsmMemory, ManyMsmsComeInChunksToo) {
    context = open(cap);
    constexpr size_t count = 23, n = 40;
    const Blob points = bn254.first_multiples(count * n);
    const std::vector<Big> scalars = bn254.scalars(random, count * n);
    Blob expected, sums(count * 64);
    for (size_t j = 0; j < count; ++j) expected = expected + bn254.sum(std::span(scalars).subspan(j * n, n), j * n);
    size_t chunks = 0;
    msm_into(context, {bn254.group, array(bn254, points)}, {bn254.scalar_bytes(scalars).data(), scalars.size()},
             array(bn254, sums), {.base_step = n}, {[&](size_t, size_t) { return ++chunks != 0; }});
    EXPECT_EQ(sums, expected);
    EXPECT_GT(chunks, 1);
}

TEST_P(MsmMemory, TheNeedIsKnownBeforehand) {
    // More than the self-test has, whose size on a CPU grows with its threads.
    const size_t n = context.device().is_gpu ? 1000 : std::max<size_t>(1000, 200 * context.device().compute_units);
    const Blob points = bn254.first_multiples(n);
    const std::vector<Big> scalars = bn254.scalars(random, n);
    const secant_msm_need need = msm_memory(context, {bn254.group, {nullptr, n}}, {nullptr, n});
    EXPECT_EQ(context.memory_peak(), 0);
    // The pool would keep the scratch of the self-test too.
    EXPECT_EQ(sum(bn254, points, {}), Blob(64));
    release_scratch(context);
    EXPECT_EQ(sum(bn254, points, scalars), bn254.sum(scalars));
    EXPECT_EQ(context.memory_peak(), need.preferred);

    context = open(cap);
    const std::vector<Big> few(scalars.begin(), scalars.begin() + 100);
    EXPECT_EQ(sum(bn254, points, few), bn254.sum(few));
    const size_t least = msm_memory(context, {bn254.group, {nullptr, n}}, {nullptr, few.size()}).least;
    {
        const Buffer crowd(context, cap - least + 1);
        EXPECT_THAT([&] { sum(bn254, points, few); }, fails(SECANT_OUT_OF_MEMORY, "memory cap"));
    }
    const Buffer crowd(context, cap - least);
    EXPECT_EQ(sum(bn254, points, few), bn254.sum(few));
}

TEST_P(MsmMemory, BasesStayWithinTheirLimitAndNothingCreeps) {
    context = open(64 * cap);
    const Blob points = bn254.first_multiples(64), expected = bn254.multiple(3);
    EXPECT_EQ(sum(bn254, points, {1, 1}), expected);
    size_t with_bases = 0;
    {
        const Bases bases(context, bn254.group, array(bn254, points), {.precompute_bytes = 5 * points.size()});
        EXPECT_EQ(sum(bn254, bases, {1, 1}), expected);
        with_bases = context.memory_used();
        for (int call = 0; call < 1000; ++call) {
            if (call % 4 == 0)
                ASSERT_EQ(sum(bn254, bases, {1, 1}), expected);
            else
                ASSERT_THROW(sum(bn254, bases, {1, 1}, {.first_base = 63}), Error);
        }
        EXPECT_EQ(context.memory_used(), with_bases);
    }
    EXPECT_THAT(with_bases - context.memory_used(),
                testing::AllOf(testing::Gt(points.size()), testing::Le(5 * points.size())));
}

TEST_P(MsmMemory, ALongMsmCanBeCancelledAndLetsASmallOnePass) {
    context = open(4 * cap);
    const Blob points = bn254.first_multiples(20000);
    const std::vector<Big> scalars = bn254.scalars(random, 20000);
    int calls = 0;
    const auto interrupt = [&](size_t done, size_t total) {
        EXPECT_LT(done, total);
        EXPECT_EQ(std::async([&] { return sum(bn254, points, {5}); }).get(), bn254.multiple(5));
        return ++calls < 2;
    };
    EXPECT_THAT(([&] {
                    sum(bn254, {bn254.group, array(bn254, points)}, scalars, {}, {interrupt});
                }),
                fails(SECANT_CANCELLED, "cancelled"));
    EXPECT_EQ(calls, 2);
    EXPECT_LE(context.memory_used(), 4 * cap / 8);
    EXPECT_EQ(sum(bn254, points, {1, 2, 3}), bn254.multiple(14));
}

TEST_P(MsmMemory, ThreadsShareBasesAndTheCap) {
    context = open(2 * cap);
    const Bases bases(context, bn254.group, array(bn254, bn254.first_multiples(600)), {.precompute_bytes = cap / 4});
    std::vector<std::future<bool>> threads;
    for (size_t i = 0; i < 16; ++i)
        threads.push_back(std::async(std::launch::async, [&, i, scalars = bn254.scalars(random, 35 * i)] {
            return sum(bn254, bases, scalars, {.first_base = i}) == bn254.sum(scalars, i);
        }));
    for (std::future<bool>& thread : threads) EXPECT_TRUE(thread.get());
}

ON_EVERY_BACKEND(MsmMemory);

}  // namespace
}  // namespace secant::test
