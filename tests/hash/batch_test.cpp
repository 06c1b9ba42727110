// The public batches of hashes, against OpenSSL.
#define OPENSSL_SUPPRESS_DEPRECATED
#include <gmock/gmock.h>
#include <openssl/hmac.h>
#include <openssl/ripemd.h>
#include <openssl/sha.h>

#include "support/context_test.hpp"
#include "support/failure.hpp"
#include "support/zero_pages.hpp"

namespace secant::test {
namespace {

Blob digest_of(Hash function, const Blob& message) {
    if (function == Hash::hash256) return digest_of(Hash::sha256, digest_of(Hash::sha256, message));
    if (function == Hash::hash160) return digest_of(Hash::ripemd160, digest_of(Hash::sha256, message));
    Blob digest(function == Hash::sha256 ? 32 : function == Hash::sha512 ? 64 : 20);
    (function == Hash::sha256   ? SHA256
     : function == Hash::sha512 ? SHA512
                                : RIPEMD160)(message.data(), message.size(), digest.data());
    return digest;
}

class HashBatch : public ContextTest {
protected:
    /// Every length past two blocks of SHA-512, those around the host's share, and a long one.
    HashBatch() {
        for (size_t size = 0; size < 1030; size += size == 270 ? 710 : 1)
            messages.push_back(random_bytes(random, size));
        messages.push_back(random_bytes(random, 100000));
    }

    /// Gives `call` an output with gaps, which must stay as they are.
    void expect_digests(size_t size, const std::function<void(const Output&)>& call,
                        const std::function<Blob(size_t)>& expected) {
        Blob digests(messages.size() * (size + 1), 0xee);
        call(Output(digests.data(), messages.size(), size, size + 1));
        for (size_t i = 0; i < messages.size(); ++i)
            ASSERT_EQ(hex(std::span(digests).subspan(i * (size + 1), size + 1)), hex(expected(i)) + "ee") << i;
    }

    Context small = open(1 << 20);
    std::vector<Blob> messages;
};

TEST_P(HashBatch, EachFunctionMatchesAtEveryLength) {
    for (const Hash function : {Hash::sha256, Hash::hash256, Hash::sha512, Hash::ripemd160, Hash::hash160})
        expect_digests(
            digest_of(function, {}).size(), [&](const Output& out) { hash_all(small, function, messages, out); },
            [&](size_t i) { return digest_of(function, messages[i]); });

    const Bytes<32> tag{1, 2, 3};
    const Blob prefix(tag.begin(), tag.end());
    expect_digests(
        32, [&](const Output& out) { tagged_hash(small, tag, messages, out); },
        [&](size_t i) { return digest_of(Hash::sha256, prefix + prefix + messages[i]); });

    std::vector<Blob> keys = messages;
    std::shuffle(keys.begin(), keys.end(), random);
    for (const Hash function : {Hash::sha256, Hash::sha512}) {
        const auto expected = [&](size_t i) {
            Blob tagged = digest_of(function, {});
            HMAC(function == Hash::sha256 ? EVP_sha256() : EVP_sha512(),
                 keys[i].empty() ? prefix.data() : keys[i].data(), static_cast<int>(keys[i].size()), messages[i].data(),
                 messages[i].size(), tagged.data(), nullptr);
            return tagged;
        };
        expect_digests(
            digest_of(function, {}).size(), [&](const Output& out) { hmac(small, function, keys, messages, out); },
            expected);
    }
}

TEST_P(HashBatch, ItemsOfOneSizeMatchWithAndWithoutGaps) {
    constexpr size_t count = 2100;  // more than a chunk
    for (const size_t size : {0, 1, 33, 64, 1024, 1025})
        for (const size_t gaps : {0, 1, 2, 3}) {
            const size_t stride = size + gaps % 2, out_stride = 20 + gaps / 2;
            const Blob all = random_bytes(random, count * stride + 1);
            Blob digests(count * out_stride, 7), expected = digests;
            for (size_t i = 0; i < count; ++i)
                std::ranges::copy(digest_of(Hash::hash160, Blob(&all[i * stride], &all[i * stride + size])),
                                  &expected[i * out_stride]);
            hash_all(small, Hash::hash160, {all.data(), count, size, stride}, {digests.data(), count, 20, out_stride});
            ASSERT_TRUE(digests == expected) << size << " bytes, gaps " << gaps;
        }
}

TEST_P(HashBatch, StreamsTakePartsOfAnySize) {
    std::vector<Sha256Stream> streams(messages.size());
    std::vector<Blob> taken(messages.size());
    for (int round = 0; round < 4; ++round) {
        expect_digests(
            32, [&](const Output& out) { sha256_finish(small, streams, out); },
            [&](size_t i) { return digest_of(Hash::sha256, taken[i]); });
        std::shuffle(messages.begin(), messages.end(), random);
        sha256_update(small, streams, messages);
        for (size_t i = 0; i < taken.size(); ++i) taken[i] = taken[i] + messages[i];
    }
}

TEST_P(HashBatch, GivesTheHash160OfKeyOneAndRefusesMisuse) {
    const Blob x = from_hex("79be667ef9dcbbac55a06295ce870b07029bfcdb2dce28d959f2815b16f81798"),
               y = from_hex("483ada7726a3c4655da4fbfc0e1108a8fd17b448a68554199c47d08ffb10d4b8");
    const std::vector keys{Blob{2} + x, Blob{4} + x + y};
    std::vector<Bytes<20>> digests(2);
    hash_all(context, Hash::hash160, keys, digests);
    EXPECT_EQ(hex(digests[0]), "751e76e8199196d454941c45d1b3a323f1433bd6");
    EXPECT_EQ(hex(digests[1]), "91b24bf9f5288532960ac687abb035127b1d28a5");

    const auto refused = [](const char* cause) { return testing::ThrowsMessage<Error>(testing::HasSubstr(cause)); };
    EXPECT_THAT([&] { hash_all(context, Hash::sha256, keys, digests); }, refused("must have 32 bytes"));
    EXPECT_THAT([&] { hash_all(context, Hash::sha256, keys, {}); }, refused("`digests` is NULL"));
    EXPECT_THAT([&] { hash_all(context, Hash{7}, keys, digests); }, refused("`function` is unknown"));
    EXPECT_THAT([&] { hmac(context, Hash::hash160, keys, keys, digests); }, refused("SHA-256 or SHA-512"));
}

ON_EVERY_BACKEND(HashBatch);

/// The host hashes long messages, whatever the device.
TEST(LongMessages, CanBeCancelledBetweenThemAndWithinOne) {
    const Context context("cpu");
    const ZeroPages zeros;
    const size_t many = size_t{100} * context.device().compute_units;
    for (const Hash function : {Hash::sha256, Hash::sha512, Hash::ripemd160})
        for (const auto& [count, size] : {std::pair<size_t, size_t>{many, 8 << 20}, {1, ZeroPages::size}}) {
            const std::vector messages(count, zeros.bytes().first(size));
            const size_t digest_bytes = digest_of(function, {}).size();
            Blob digests(count * digest_bytes);
            size_t reports = 0;
            const Monitor cancel{[&](size_t, size_t) { return ++reports == 0; }};
            EXPECT_THAT(
                [&] {
                    hash_all(context, function, messages, {digests.data(), messages.size(), digest_bytes}, cancel);
                },
                fails(SECANT_CANCELLED, "cancelled"));
            EXPECT_EQ(reports, 1);
            const size_t written = digests.size() - std::ranges::count(digests, 0);
            EXPECT_LT(written, digests.size() / 2) << static_cast<int>(function) << ", " << count << " messages";
        }
}

}  // namespace
}  // namespace secant::test
