// Built cases: sets that only a careful verifier rejects, and all forms of their keys.
#include <future>
#include <numeric>

#include "common/bls_signers.hpp"
#include "ec/group_oracle.hpp"
#include "protocols/bls/fixture.hpp"
#include "protocols/kzg/fk20/compressing_curve.hpp"
#include "support/failure.hpp"

namespace secant::test {
namespace {

using enum Verdict;
using Verdicts = std::vector<Verdict>;
using Lists = std::vector<std::span<const uint32_t>>;

class BlsSets : public BlsTest {
protected:
    [[nodiscard]] Blob key(const Big& secret) const { return g1.times_generator(secret); }

    [[nodiscard]] Affine hash(const Blob& text) const {
        Blob point(192);
        bls_hash_to_curve(cpu, Group::g2, bls_signature_tag, std::vector<Blob>{text}, {point.data(), 1});
        const auto number = [&](size_t i) { return from_little_endian(std::span(point).subspan(48 * i, 48)); };
        return {{{number(0), number(1)}, {number(2), number(3)}}};
    }
    [[nodiscard]] Blob compressed(const Affine& point) const {
        const auto& [x, y] = point;
        Blob bytes = big_endian(x[1], 48) + big_endian(x[0], 48);
        bytes[0] |= point == Affine{} ? 0xc0 : 2 * (y[1] != 0 ? y[1] : y[0]) > g2.p ? 0xa0 : 0x80;
        return bytes;
    }
    [[nodiscard]] Blob signature(const Big& secret, const Blob& text) const {
        return compressed(g2.multiply(mod(secret, g2.r), hash(text)));
    }
    [[nodiscard]] Set good(const Big& secret) const { return {message, key(secret), signature(secret, message)}; }

    /// The verdicts of the sets, each of which must be the same alone and among good ones.
    [[nodiscard]] Verdicts judged(std::vector<Set> sets, BlsOptions options = {}) const {
        Verdicts alone;
        for (const Set& set : sets) alone.push_back(verify({set}, options)[0]);
        sets.insert(sets.end(), {good(100), good(101)});
        Verdicts together = verify(sets, options);
        EXPECT_TRUE(all_valid(std::span(together).last(2)));
        together.resize(alone.size());
        EXPECT_EQ(together, alone);
        return alone;
    }

    const Context cpu{"cpu"};
    const CompressingCurve g1{"bls12-381"};
    const GroupOracle g2{"bls12-381", Group::g2};
    const Blob message = Blob(32, 7), infinity = compressed({});
};

TEST_P(BlsSets, WrongSignaturesThatCancelAreBothInvalid) {
    EXPECT_EQ(judged({{message, key(3), signature(4, message)}, {message, key(5), signature(4, message)}}),
              Verdicts({invalid, invalid}));
    const Blob other(32, 8);
    const Affine shift = g2.multiply(9, g2.generator), back = g2.multiply(g2.r - 9, g2.generator);
    EXPECT_EQ(judged({{message, key(1), compressed(g2.add(hash(message), shift))},
                      {other, key(1), compressed(g2.add(hash(other), back))}}),
              Verdicts({invalid, invalid}));
}

TEST_P(BlsSets, FollowTheRulesForInfinityAndEmptyLists) {
    const std::vector<Set> sets{{message, key(3) + key(-3), infinity},
                                {message, key(3) + key(0), signature(3, message)},
                                {message, key(0), infinity},
                                {message, key(3), infinity},
                                {message, key(3), Blob(96)},
                                {message, key(3) + key(3) + key(-3) + key(4), signature(7, message)},
                                {{}, key(3), signature(3, {})},
                                {message, {}, signature(3, message)},
                                {message, {}, infinity}};
    Verdicts expected{invalid, invalid, invalid, invalid, malformed, valid, valid, invalid, invalid};
    EXPECT_EQ(judged(sets), expected);
    expected.back() = valid;
    EXPECT_EQ(judged(sets, {.allow_no_keys = true}), expected);
    EXPECT_EQ(
        judged({{message, Blob(47), infinity}, {message, {}, Blob(96)}, {message, {}, {}}}, {.allow_no_keys = true}),
        Verdicts(3, malformed));
    EXPECT_EQ(bls_batch_verdict(verify({})), invalid);
    EXPECT_EQ(bls_batch_verdict(Verdicts{valid, malformed, invalid}), malformed);
    EXPECT_EQ(bls_batch_verdict(Verdicts{valid, unchecked}), unchecked);
}

TEST_P(BlsSets, PointsOutsideTheGroupsAreInvalidThoughTheirSumIsInside) {
    // (0, 2) has the order 3.
    const Point stray = std::pair(Big(0), Big(2)), three = g1.multiply(3, g1.generator);
    const Blob first = g1.compress(g1.add(three, stray)), second = g1.compress(g1.add(three, g1.negate(stray)));
    EXPECT_EQ(judged({{message, first + second, signature(6, message)}, {message, first, signature(3, message)}}),
              Verdicts({invalid, invalid}));
    Blob sum(96, 0xa5);
    EXPECT_EQ(bls_aggregate_keys(context, std::vector<Blob>{first + second}, {sum.data(), 1, 48}), Verdicts{invalid});

    // A point of the twist and its opposite add up to infinity, which is in G2.
    Blob outside = Blob{0x80} + Blob(95);
    while (bls_aggregate_signatures(cpu, std::vector<Blob>{outside}, {sum.data(), 1, 96})[0] == malformed)
        ++outside.back();
    Blob opposite = outside;
    opposite[0] ^= 0x20;
    EXPECT_EQ(bls_aggregate_signatures(context, std::vector<Blob>{outside + opposite + signature(3, message)},
                                       {sum.data(), 1, 96}),
              Verdicts{invalid});
    EXPECT_EQ(sum, Blob(96));
    EXPECT_EQ(judged({{message, key(3), outside}, {message, key(3), opposite}}), Verdicts({invalid, invalid}));
}

TEST_P(BlsSets, NameTheirKeysByIndexOrByCommittee) {
    const BlsKeys table(context);
    std::vector<Blob> keys{key(0), Blob(48), Blob(3)};
    for (int secret = 3; secret < 11; ++secret) keys.push_back(key(secret));
    Verdicts of_keys(keys.size(), valid);
    of_keys[0] = invalid;
    of_keys[1] = of_keys[2] = malformed;
    EXPECT_EQ(table.append(keys), of_keys);

    const auto indexed = [&](const std::vector<uint32_t>& indices, int secret) {
        return table.verify(std::vector<Blob>{message}, Lists{indices},
                            std::vector<Blob>{signature(secret, message)})[0];
    };
    EXPECT_EQ(indexed({4}, 4), valid);
    EXPECT_EQ(indexed({4, 4, 10}, 18), valid);
    EXPECT_EQ(indexed({4, 5}, 4), invalid);
    EXPECT_EQ(indexed({4, 0}, 4), invalid);
    EXPECT_EQ(indexed({}, 0), invalid);
    EXPECT_EQ(indexed({4, 1}, 4), malformed);
    EXPECT_EQ(indexed({11}, 11), malformed);
    EXPECT_EQ(indexed(std::vector<uint32_t>(SECANT_BLS_MOST_KEYS + 1, 3), 3 * (SECANT_BLS_MOST_KEYS + 1)), malformed);
    EXPECT_EQ(indexed(std::vector<uint32_t>(SECANT_BLS_MOST_KEYS, 3), 3 * SECANT_BLS_MOST_KEYS), valid);

    const std::vector<uint32_t> eight{3, 4, 5, 6, 7, 8, 9, 10}, three{0, 5, 6};
    const auto chosen = [&](const std::vector<uint32_t>& committee, const Blob& bits, bool bit_list, int secret) {
        return table.verify_committees(std::vector<Blob>{message}, Lists{committee}, std::vector<Blob>{bits},
                                       std::vector<Blob>{signature(secret, message)},
                                       {.allow_no_keys = true, .bit_list = bit_list})[0];
    };
    EXPECT_EQ(chosen(eight, {0x81}, false, 13), valid);
    EXPECT_EQ(chosen(eight, {0x81, 1}, true, 13), valid);
    EXPECT_EQ(chosen(eight, {0x81, 1}, false, 13), malformed);
    EXPECT_EQ(chosen(eight, {0x81}, true, 3), malformed);
    EXPECT_EQ(chosen(eight, {}, false, 52), malformed);
    EXPECT_EQ(chosen(eight, {0}, false, 0), valid);
    EXPECT_EQ(chosen(three, {6}, false, 11), valid);
    EXPECT_EQ(chosen(three, {7}, false, 11), invalid);
    EXPECT_EQ(chosen(three, {14}, true, 11), valid);
    EXPECT_EQ(chosen(three, {14}, false, 11), malformed);
    EXPECT_EQ(chosen(three, {6}, true, 11), malformed);
    EXPECT_EQ(chosen(three, {30}, true, 11), malformed);
}

TEST_P(BlsSets, OfAnyMixGetTheirOwnVerdictsUnderAnyMemoryCap) {
    const Context small = open(1 << 20), placed = open();
    small.keep_on_device();
    in_rounds([&](size_t round) {
        const size_t count = context.device().is_gpu ? 2100 : 140;
        const cli::BlsSigners signers(cpu, count, round);
        std::vector<Blob> messages;
        for (size_t i = 0; i < count; ++i)
            messages.push_back(i % 3 == 0 ? random_bytes(random, random() % 70)
                                          : Blob(32, static_cast<uint8_t>(random() % 3)));
        std::vector<Bytes<96>> signatures = signers.sign(messages);
        Verdicts expected(count, valid);
        for (const size_t one_in : {0, 100, 2}) {
            for (size_t i = 0; one_in != 0 && i < count; ++i) {
                if (random() % one_in != 0 || expected[i] != valid) continue;
                expected[i] = random() % 4 == 0 ? malformed : invalid;
                signatures[i][0] ^= expected[i] == malformed ? 0x80 : 0x20;
            }
            const Context& on = one_in == 0 ? small : one_in == 100 ? placed : context;
            EXPECT_EQ(bls_verify(on, messages, signers.keys, signatures), expected) << one_in;
        }
    });
}

/// Their weighted sums are long, and of unequal lengths.
TEST_P(BlsSets, ByTheHundredOnTwoMessagesGetTheirOwnVerdicts) {
    constexpr size_t count = 601;
    const cli::BlsSigners signers(cpu, count, 1);
    std::vector<Bytes<32>> messages(count);
    for (size_t i = 0; i < count; i += 3) messages[i][0] = 1;
    std::vector<Bytes<96>> signatures = signers.sign(messages);
    Verdicts expected(count, valid);
    EXPECT_EQ(bls_verify(context, messages, signers.keys, signatures), expected);
    // Their plain sum is still right.
    std::swap(signatures[count - 2], signatures[count - 3]);
    expected[count - 2] = expected[count - 3] = invalid;
    EXPECT_EQ(bls_verify(context, messages, signers.keys, signatures), expected);
}

TEST_P(BlsSets, AreVerifiedByThreadsWhileTheirTableGrows) {
    const cli::BlsSigners signers(cpu, 1300, 1);
    const BlsKeys table(context);
    const std::span keys(signers.keys);
    ASSERT_TRUE(all_valid(table.append(keys.first(4))));
    const std::vector<uint32_t> first{0, 1, 3}, last{2, 1299};
    const std::vector<Blob> messages{message};
    const auto early = signers.sign(messages, Lists{first}), late = signers.sign(messages, Lists{last});
    std::vector<std::future<bool>> threads;
    for (int i = 0; i < 3; ++i)
        threads.push_back(std::async(std::launch::async, [&] {
            bool right = true;
            for (int turn = 0; turn < 8; ++turn)
                right = right && table.verify(messages, Lists{first}, early)[0] == valid;
            return right;
        }));
    for (size_t at = 4; at < keys.size(); at += 324) EXPECT_TRUE(all_valid(table.append(keys.subspan(at, 324))));
    for (std::future<bool>& thread : threads) EXPECT_TRUE(thread.get());
    EXPECT_EQ(table.verify(messages, Lists{last}, late), Verdicts{valid});
}

ON_EVERY_DEVICE(BlsSets);

TEST(BlsCalls, ReportProgressAndCanBeCancelled) {
    const Context cpu("cpu", 1 << 20);
    const cli::BlsSigners signers(cpu, 200, 1);
    const std::vector<Bytes<32>> messages(200);
    const auto signatures = signers.sign(messages);
    std::vector<size_t> done;
    const Monitor watching{[&](size_t now, size_t total) { return done.push_back(now), total == 200; }};
    EXPECT_TRUE(all_valid(bls_verify(cpu, messages, signers.keys, signatures, {}, watching)));
    EXPECT_TRUE(std::ranges::is_sorted(done) && done.size() > 1 && done.back() == 200);
    EXPECT_THAT(
        [&] { (void)bls_verify(cpu, messages, signers.keys, signatures, {}, {[](size_t, size_t) { return false; }}); },
        fails(SECANT_CANCELLED, ""));

    const BlsKeys table(Context("cpu"));
    const std::vector many(size_t{cpu.device().compute_units} * 2049, signers.keys[0]);
    EXPECT_THAT([&] { (void)table.append(many, {[](size_t, size_t) { return false; }}); }, fails(SECANT_CANCELLED, ""));
    EXPECT_EQ(table.size(), 0);
}

TEST(BlsCalls, RefuseColumnsOfWrongSizes) {
    const Context cpu("cpu");
    const Blob bytes(192);
    const auto of = [&](size_t size) { return Column(bytes.data(), 1, size); };
    EXPECT_THAT([&] { (void)bls_verify(cpu, of(32), of(50), of(96)); },
                fails(SECANT_BAD_ARGUMENT, "`keys` must have a multiple of 48"));
    EXPECT_THAT([&] { (void)bls_verify(cpu, of(32), of(48), of(192)); }, fails(SECANT_BAD_ARGUMENT, "`signatures`"));
    EXPECT_THAT([&] { (void)bls_verify(cpu, of(32), of(48), of(96), {.bit_list = true}); },
                fails(SECANT_BAD_ARGUMENT, "`flags`"));
}

}  // namespace
}  // namespace secant::test
