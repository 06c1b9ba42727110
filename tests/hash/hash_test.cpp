#include <openssl/sha.h>

#include "hash/hash_kernels.kernels.hpp"
#include "hash/long_sha256.hpp"
#include "support/rig.hpp"

namespace secant::modules {
extern const device::ModuleImage test_hashes;
}

namespace secant::test {
namespace {

std::string openssl_sha256(std::span<const uint8_t> bytes) {
    Blob digest(32);
    SHA256(bytes.data(), bytes.size(), digest.data());
    return hex(digest);
}

TEST(LongSha256, MatchesOpensslHoweverTheMessageIsCut) {
    Blob text(400);
    for (size_t i = 0; i < text.size(); ++i) text[i] = static_cast<uint8_t>(i * i + i / 7);
    for (size_t size = 0; size <= text.size(); ++size)
        for (const size_t first : {0, 1, 32, 64, 131}) {
            const std::span<const uint8_t> message = std::span(text).first(size);
            const size_t cut = std::min(first, size);
            Blob digest;
            for (const uint32_t word : hash::long_sha256({message.first(cut), message.subspan(cut)}))
                for (int shift = 24; shift >= 0; shift -= 8) digest.push_back(static_cast<uint8_t>(word >> shift));
            ASSERT_EQ(hex(digest), openssl_sha256(message)) << size << " " << cut;
        }
}

class HashTest : public testing::TestWithParam<std::string> {
protected:
    /// Lengths on both sides of the first block and padding boundaries of each hash.
    static constexpr uint32_t count = 300;

    HashTest() {
        for (size_t i = 0; i < count; ++i) text[i] = static_cast<uint8_t>(i * i + i / 7);
    }

    template <class Kernel>
    Blob digests(Kernel kernel) {
        const device::Pointer out = rig.output(32 * count);
        rig.run(modules::test_hashes, kernel, count, out, rig.upload(text), count);
        return rig.download(out);
    }

    Rig rig{GetParam()};
    Blob text = Blob(count);
};

TEST_P(HashTest, Sha256MatchesOpensslAtEveryLength) {
    const Blob all = digests(kernels::sha256_prefixes);
    for (size_t i = 0; i < count; ++i)
        ASSERT_EQ(hex(std::span(all).subspan(32 * i, 32)), openssl_sha256(std::span(text).first(i))) << i;
}

TEST_P(HashTest, KeccakMatchesKnownDigestsAtEveryLength) {
    const Blob all = digests(kernels::keccak_prefixes);
    EXPECT_EQ(hex(std::span(all).first(32)), "c5d2460186f7233c927e7db2dcc703c0e500b653ca82273b7bfad8045d85a470");
    // The SHA-256 of the same digests as PyCryptodome gives them. OpenSSL 3.0 has no Keccak-256.
    EXPECT_EQ(openssl_sha256(all), "6f3969bfb8d45a2aa086310ac404ec75fbdab5de7014d4b5463d34d790911622");
}

ON_EVERY_BACKEND(HashTest);

}  // namespace
}  // namespace secant::test
