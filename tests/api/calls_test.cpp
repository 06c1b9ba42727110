// How calls behave, whatever they compute: misuse, progress and fork.
#include <gmock/gmock.h>

#include <thread>

#include "support/child.hpp"
#include "support/context_test.hpp"

namespace secant::test {
namespace {

auto fails_with(secant_status status, const char* cause) {
    return testing::Throws<Error>(testing::AllOf(testing::Property(&Error::status, status),
                                                 testing::Property(&Error::what, testing::HasSubstr(cause))));
}

bool verifies_samples(const Context& context) {
    const EcdsaSamples s(context, 300, 1);
    return all_valid(ecdsa_verify(context, s.messages, s.keys, s.signatures));
}

using Calls = ContextTest;

TEST_P(Calls, AnEmptyBatchIsValid) {
    const secant_column none{};
    EXPECT_EQ(secant_ecdsa_verify(context.handle(), 0, none, none, none, 0, nullptr, nullptr), SECANT_OK);
    EXPECT_EQ(secant_schnorr_verify(context.handle(), 0, none, none, none, nullptr, nullptr), SECANT_OK);
    EXPECT_EQ(secant_ecdsa_recover(context.handle(), 0, none, none, none, 0, {}, {}, nullptr, nullptr), SECANT_OK);
    EXPECT_STREQ(secant_last_error(), "");
}

TEST_P(Calls, ProgressComesOnTheCallingThreadAndCanCancel) {
    const Context capped = open(1 << 20);
    const EcdsaSamples s(context, 3000, 1);
    const auto verify = [&](const Monitor& monitor) {
        return all_valid(ecdsa_verify(capped, s.messages, s.keys, s.signatures, {}, monitor));
    };
    EXPECT_THAT([&] { verify({[](size_t, size_t) { return false; }}); }, fails_with(SECANT_CANCELLED, "cancelled"));
    EXPECT_THROW(verify({[](size_t, size_t) -> bool { throw std::range_error("the caller's own"); }}),
                 std::range_error);

    std::vector<size_t> reports;
    EXPECT_TRUE(verify({[&, caller = std::this_thread::get_id()](size_t done, size_t total) {
        reports.push_back(done);
        return total == 3000 && std::this_thread::get_id() == caller;
    }}));
    EXPECT_GT(reports.size(), 1);
    EXPECT_TRUE(std::ranges::is_sorted(reports));
    EXPECT_EQ(reports.back(), 3000);

    std::vector<secant_verdict> verdicts(3000, {SECANT_VALID});
    const secant_monitor cancel{[](void*, size_t, size_t) { return 1; }, nullptr, nullptr};
    EXPECT_EQ(secant_ecdsa_verify(capped.handle(), 3000, Column(s.messages).of(3000), Column(s.keys).of(3000),
                                  Column(s.signatures).of(3000), 0, verdicts.data(), &cancel),
              SECANT_CANCELLED);
    EXPECT_EQ(std::ranges::count(verdicts, SECANT_UNCHECKED, &secant_verdict::code), 3000);
}

TEST_P(Calls, AChildOfForkGetsAnAnswerOrAClearError) {
    ASSERT_TRUE(verifies_samples(context));
    EXPECT_TRUE(holds_in_child([&] {
        bool right = testing::Value([&] { verifies_samples(context); }, fails_with(SECANT_NO_DEVICE, "fork()"));
        context = Context("cpu");
        right = right && verifies_samples(context);
        if (!GetParam().starts_with("cpu"))
            right = right && testing::Value([] { open(); }, fails_with(SECANT_NO_DEVICE, "fork()"));
        return right;
    }));
    EXPECT_TRUE(verifies_samples(context));
}

TEST_P(Calls, ABufferOfMoreThan2GibIsWipedToItsEnd) {
    constexpr size_t gib = 1 << 30;
    if (context.device().memory < 12 * gib) GTEST_SKIP() << "the device is too small";
    Buffer buffer(context, 2 * gib + 4096);
    const std::array places{size_t{0}, gib - 4, 2 * gib - 4, buffer.size() - 8};
    for (const size_t place : places) buffer.write(Bytes<8>{1, 2, 3, 4, 5, 6, 7, 8}, place);
    buffer.wipe();
    for (const size_t place : places) {
        Bytes<8> found{9};
        buffer.read(found, place);
        EXPECT_EQ(found, Bytes<8>{}) << place;
    }
}

TEST_P(Calls, OnlyTheCpuWrapsHostMemory) {
    std::array<uint64_t, 8> values{3, 0, 0, 0, 1, 0, 0, 0};
    EXPECT_THROW(Buffer(context, reinterpret_cast<uint8_t*>(values.data()) + 4, 8), Error);
    if (context.device().id != "cpu") {
        EXPECT_THROW(Buffer(context, values.data(), sizeof values), Error);
        return;
    }
    Buffer wrapped(context, values.data(), sizeof values);
    ntt(context, Curve("bn254"), wrapped, wrapped);
    EXPECT_EQ(values, (std::array<uint64_t, 8>{4, 0, 0, 0, 2, 0, 0, 0}));
}

TEST(WrappedMemory, NeedsNoMoreAlignmentThanItsWords) {
    const Context context("cpu");
    alignas(16) std::array<uint64_t, 9> words{7, 3, 0, 0, 0, 1, 0, 0, 0};
    Buffer wrapped(context, &words[1], 64);
    ntt(context, Curve("bn254"), wrapped, wrapped);
    EXPECT_EQ(words, (std::array<uint64_t, 9>{7, 4, 0, 0, 0, 2, 0, 0, 0}));
}

ON_EVERY_BACKEND(Calls);

TEST(Misuse, IsAnErrorThatNamesTheCause) {
    const Context context("cpu");
    const EcdsaSamples s(context, 2, 1);
    const auto with_keys = [&](const Column& keys) {
        return [&, keys] { (void)ecdsa_verify(context, s.messages, keys, s.signatures); };
    };
    EXPECT_THAT(with_keys(Column(s.keys.data(), 1, 33)), fails_with(SECANT_BAD_ARGUMENT, "different lengths"));
    EXPECT_THAT(with_keys(Column(s.keys.data(), 2, 32)),
                fails_with(SECANT_BAD_ARGUMENT, "`keys`: items must have 33 or 65 bytes, not 32"));
    EXPECT_THAT(with_keys(Column(s.keys.data(), 2, 33, 32)), fails_with(SECANT_BAD_ARGUMENT, "stride"));
    EXPECT_THAT(with_keys(Column(s.keys.data(), 2, 33, SIZE_MAX)),
                fails_with(SECANT_BAD_ARGUMENT, "larger than any memory"));
    EXPECT_THAT(with_keys(Column(nullptr, 2, 33)), fails_with(SECANT_BAD_ARGUMENT, "`keys` is NULL"));

    const secant_column messages = Column(s.messages).of(2), keys = Column(s.keys).of(2),
                        signatures = Column(s.signatures).of(2);
    std::array<secant_verdict, 2> verdicts{{{SECANT_VALID}, {SECANT_VALID}}};
    EXPECT_EQ(secant_ecdsa_verify(nullptr, 2, messages, keys, signatures, 0, verdicts.data(), nullptr),
              SECANT_BAD_ARGUMENT);
    EXPECT_EQ(verdicts[1].code, SECANT_UNCHECKED);
    EXPECT_EQ(secant_ecdsa_verify(context.handle(), 2, messages, keys, signatures, 4, verdicts.data(), nullptr),
              SECANT_BAD_ARGUMENT);
    EXPECT_EQ(secant_ecdsa_verify(context.handle(), 2, messages, keys, signatures, 0, nullptr, nullptr),
              SECANT_BAD_ARGUMENT);
}

TEST(Choosing, WhatIsNamedAndMissingIsAnError) {
    const auto open = [](const char* device, size_t cap = 0) { return [=] { return Context(device, cap); }; };
    for (const char* missing : {"cpu:1", "cuda:99", "opencl:99"})
        EXPECT_THAT(open(missing), fails_with(SECANT_NO_DEVICE, missing));
    for (const char* nonsense : {"vulkan", "cpu:", "cpu:x", "cpu:0x", "cpu:-1", ":0"})
        EXPECT_THAT(open(nonsense), fails_with(SECANT_BAD_ARGUMENT, "is not a device"));
    EXPECT_THAT(open("cpu", 1000), fails_with(SECANT_BAD_ARGUMENT, "at least 1 MiB"));
    EXPECT_EQ(Context("cpu:0").device().id, "cpu");
}

}  // namespace
}  // namespace secant::test
