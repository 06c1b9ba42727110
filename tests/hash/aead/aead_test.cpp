#include <nlohmann/json.hpp>

#include "codegen/prelude/cpp.h"
#include "hash/aead/oracle.hpp"
#include "hash/poly1305.h"
#include "support/context_test.hpp"

namespace secant::test {
namespace {

const Big poly_modulus = (Big(1) << 130) - 5;

struct Messages {
    void add(Random& random, size_t associated_size, size_t size) {
        keys.push_back(random_bytes(random, 32));
        nonces.push_back(random_bytes(random, 12));
        associated.push_back(random_bytes(random, associated_size));
        texts.push_back(random_bytes(random, size));
        sealed.push_back(openssl_seal(keys.back(), nonces.back(), associated.back(), texts.back()));
    }

    std::vector<Verdict> open(const Context& context, std::vector<Blob>& rooms, const Monitor& monitor = {}) const {
        const Column column(associated);
        return aead_open(context, keys, nonces, sealed, rooms, {&column}, monitor);
    }

    std::vector<Blob> keys, nonces, associated, texts, sealed;
};

/// Every size around the first segments' ends, and some that span many chunks of the pipeline.
Messages of_many_sizes(Random& random) {
    Messages messages;
    for (size_t size = 0; size < 600; ++size) messages.add(random, size % 3 == 0 ? 0 : random() % 600, size);
    for (const size_t size : {256 * 128, 300001}) messages.add(random, 5, size);
    messages.add(random, 100000, 0);
    return messages;
}

TEST(Poly1305, FinishesSumsAroundTheModulus) {
    Random random(1);
    for (int i = 0; i < 3000; ++i) {
        const Big a = i < 12 ? Big(poly_modulus - 7 + i) : skewed_below(random, Big(1) << 130);
        const Big b = i < 12 ? Big(0) : skewed_below(random, Big(1) << 130), s = skewed_below(random, Big(1) << 128);
        const auto loaded = [](const Big& n) {
            return poly1305_load(reinterpret_cast<const u32*>(little_endian(n, 20).data()));
        };
        const auto tag = [&](Poly1305 sum) {
            Blob bytes = little_endian(s, 16);
            poly1305_finish(reinterpret_cast<u32*>(bytes.data()), sum);
            return from_little_endian(bytes);
        };
        ASSERT_EQ(tag(poly1305_add(loaded(a), loaded(b))), ((a + b) % poly_modulus + s) % (Big(1) << 128));
        ASSERT_EQ(tag(poly1305_mul(loaded(a), loaded(b))), (a * b % poly_modulus + s) % (Big(1) << 128));
    }
}

using Aead = ContextTest;

TEST_P(Aead, MatchesOpenSslAtEverySizeUnderAnyCap) {
    const Messages m = of_many_sizes(random);
    const Column associated(m.associated);
    for (const size_t cap : {0, 1 << 20}) {
        const Context capped = open(cap);
        std::vector<Blob> sealed = rooms_for(m.texts, 16), opened = rooms_for(m.texts, 0);
        EXPECT_TRUE(all_valid(aead_seal(capped, m.keys, m.nonces, m.texts, sealed, {&associated})));
        EXPECT_TRUE(all_valid(m.open(capped, opened)));
        for (size_t i = 0; i < sealed.size(); ++i)
            ASSERT_TRUE(sealed[i] == m.sealed[i] && opened[i] == m.texts[i]) << i;
    }
}

TEST_P(Aead, AForgeryReleasesNothingAndFailsAlone) {
    Messages m = of_many_sizes(random);
    std::vector<Verdict> expected(m.keys.size(), Verdict::valid);
    for (size_t i = 1; i < expected.size(); i += 2) {
        Blob* part = std::array{&m.sealed[i], &m.keys[i], &m.nonces[i], &m.associated[i]}[i > 600 ? 0 : random() % 4];
        if (part->empty()) part->push_back(0);
        (*part)[random() % part->size()] ^= 1 << random() % 8;
        expected[i] = Verdict::invalid;
    }
    std::vector<Blob> opened = rooms_for(m.texts, 3);
    m.keys[10].pop_back();
    m.nonces[12].push_back(0);
    m.sealed[14].resize(15);
    opened[16].resize(15);
    for (const size_t i : {10, 12, 14, 16}) expected[i] = Verdict::malformed;

    const Blob& long_forgery = opened[601];
    const auto nothing_shows = [&](size_t, size_t) {
        EXPECT_TRUE(std::ranges::all_of(long_forgery, [](uint8_t byte) { return byte == 0 || byte == 0xee; }));
        return true;
    };
    EXPECT_EQ(m.open(context, opened, {nothing_shows}), expected);
    for (size_t i = 0; i < opened.size(); ++i)
        ASSERT_TRUE(opened[i] == (expected[i] == Verdict::valid ? m.texts[i] + Blob(3) : Blob(opened[i].size()))) << i;
}

TEST_P(Aead, ACancelledCallLeavesOnlyZeros) {
    Messages m;
    for (int i = 0; i < 40; ++i) m.add(random, 0, 50000);
    std::vector<Blob> opened = rooms_for(m.texts, 0);
    cancel([&](const Monitor& monitor) { m.open(open(1 << 20), opened, monitor); });
    EXPECT_TRUE(opened == std::vector(40, Blob(50000)));
}

TEST_P(Aead, TheUfsecpTagSplitsTheLastChunk) {
    Messages m;
    for (const size_t size : {0, 1, 15, 16, 17, 255, 256, 257, 512, 777}) m.add(random, 0, size);
    std::vector<Blob> sealed = rooms_for(m.texts, 16), opened = rooms_for(m.texts, 0);
    EXPECT_TRUE(all_valid(aead_seal(context, m.keys, m.nonces, m.texts, sealed, {.ufsecp_tag = true})));
    EXPECT_TRUE(all_valid(aead_open(context, m.keys, m.nonces, sealed, opened, {.ufsecp_tag = true})));
    EXPECT_EQ(opened, m.texts);
    for (size_t i = 0; i < sealed.size(); ++i) {
        const Blob key = keystream(m.keys[i], m.nonces[i], 32), text(m.sealed[i].begin(), m.sealed[i].end() - 16);
        const Big r = from_little_endian(std::span(key).first(16)) & big("0x0ffffffc0ffffffc0ffffffc0fffffff");
        Big sum = 0;
        const auto absorb = [&](std::span<const uint8_t> chunk) {
            sum = (sum + from_little_endian(chunk) + (Big(1) << 8 * chunk.size())) * r % poly_modulus;
        };
        for (size_t at = 0; at < text.size(); at += 16)
            absorb(std::span(text).subspan(at, std::min<size_t>(16, text.size() - at)));
        if (text.size() % 16 != 0) absorb(Blob(16 - text.size() % 16));
        absorb(Blob(8) + little_endian(text.size(), 8));
        const Big tag = (sum + from_little_endian(std::span(key).last(16))) % (Big(1) << 128);
        EXPECT_EQ(hex(sealed[i]), hex(text + little_endian(tag, 16)));
    }
}

TEST_P(Aead, GivesTheExampleOfRfc8439) {
    const auto path = shared_file("vectors/secp256k1/rfc8439_aead.json");
    SKIP_UNLESS(exists(path), "the published vectors are missing");
    const auto json = nlohmann::json::parse(read_file(path));
    const auto item = [&](const char* name) { return std::vector<Blob>{from_hex(json.at(name))}; };
    const std::vector<Blob> associated = item("aad");
    const Column column(associated);
    std::vector<Blob> sealed = rooms_for(item("plaintext"), 16);
    EXPECT_TRUE(all_valid(aead_seal(context, item("key"), item("nonce"), item("plaintext"), sealed, {&column})));
    EXPECT_EQ(sealed[0], item("ciphertext")[0] + item("tag")[0]);
}

ON_EVERY_BACKEND(Aead);

}  // namespace
}  // namespace secant::test
