#include <future>
#include <set>

#include "protocols/secp256k1/oracle.hpp"
#include "support/context_test.hpp"

namespace secant::test {
namespace {

class Verify : public ContextTest {
protected:
    std::vector<Verdict> ecdsa(const std::vector<Signed>& items, EcdsaOptions options = {}) {
        const Columns columns(items);
        return ecdsa_verify(context, columns.messages, columns.keys, columns.signatures, options);
    }

    /// Also that the items are a mix in which each verdict is common.
    static void expect_verdicts(const std::vector<Signed>& items, const std::vector<Verdict>& verdicts,
                                const std::function<Verdict(const Signed&)>& expected) {
        ASSERT_EQ(verdicts.size(), items.size());
        for (size_t i = 0; i < items.size(); ++i)
            ASSERT_EQ(verdicts[i], expected(items[i]))
                << hex(items[i].message) << "," << hex(items[i].key) << "," << hex(items[i].signature);
        for (const Verdict verdict : {Verdict::valid, Verdict::invalid, Verdict::malformed})
            EXPECT_GT(std::ranges::count(verdicts, verdict), items.size() / 20);
    }

    const Big &n = secp256k1().r, &p = secp256k1().p;
};

TEST_P(Verify, EcdsaMatchesLibsecp256k1WithMixedKeysAndDamage) {
    std::vector<Signed> items = ecdsa_cases(random, 3000);
    for (Signed& item : items) {
        if (random() % 2 == 0) item.key = uncompressed(item.key, random() % 2 == 0);
        if (random() % 2 == 0) item = damaged(item, random);
    }
    for (const bool low_s : {false, true})
        expect_verdicts(items, ecdsa(items, {.low_s = low_s}),
                        [&](const Signed& item) { return expected_ecdsa(item, low_s); });
}

TEST_P(Verify, EcdsaAtTheEdgesOfEachRule) {
    const Signed good = sign_ecdsa(12345, bytes32(1));
    std::vector<Signed> items;
    std::vector<Verdict> expected;
    const auto expect = [&](Verdict verdict, const Signed& item) {
        items.push_back(item);
        expected.push_back(verdict);
    };
    const auto with_key = [&](const Blob& key) { return Signed{good.message, key, good.signature}; };
    expect(Verdict::valid, {bytes32(n + 1), good.key, good.signature});  // the message is reduced
    expect(Verdict::invalid, with_multipliers(7, n - 21, 3));            // the sum is infinity
    expect(Verdict::valid, with_multipliers(7, 0, 3));

    for (int prefix = 0; prefix < 256; ++prefix) {
        Blob key = uncompressed(good.key);
        key[0] = static_cast<uint8_t>(prefix);
        expect(prefix == 4 || prefix == 6 + key[64] % 2 ? Verdict::valid : Verdict::malformed, with_key(key));
        key.resize(33);
        expect(prefix == good.key[0]         ? Verdict::valid
               : prefix == (good.key[0] ^ 1) ? Verdict::invalid
                                             : Verdict::malformed,
               with_key(key));
    }
    expect(Verdict::invalid, with_key(Blob{2} + bytes32(1)));
    expect(Verdict::malformed, with_key(Blob{2} + bytes32(p + 1)));
    expect(Verdict::malformed, with_key(Blob{4} + Blob(64)));

    // A nonce whose x is r + n − p must not pass for one whose x is r + n.
    for (Big x = 1; x < 8; ++x) {
        const Big r = x + p - n;
        const std::optional<Signed> base = with_fitting_key(0, x, x, 0);  // its key is the point with that x
        if (base) expect(Verdict::invalid, {bytes32(0), base->key, bytes32(r) + bytes32(r)});
    }
    EXPECT_EQ(ecdsa(items), expected);

    const std::vector<Signed> around_half{with_fitting_key(1, r_of(good), n / 2, 0).value(),
                                          with_fitting_key(1, r_of(good), n / 2 + 1, 0).value()};
    EXPECT_EQ(ecdsa(around_half), (std::vector{Verdict::valid, Verdict::valid}));
    EXPECT_EQ(ecdsa(around_half, {.low_s = true}), (std::vector{Verdict::valid, Verdict::invalid}));
}

TEST_P(Verify, DerIsAsLaxAsBitcoinCoresAndNoLaxer) {
    // r has its top bit set, and s is short.
    const std::string r = "e493dbf1c10d80f3581e4904930b1404cc6c13900ee0758474fa94abe8c4cd13", s = "0105";
    const Signed good = with_fitting_key(1, big("0x" + r), big("0x" + s), 0).value();
    const std::string strict_r = "022100" + r, strict_s = "0202" + s, body = strict_r + strict_s;
    const std::vector<std::string> accepted{
        "3027" + body,
        "3027" + body + "01ff",  // bytes after s
        "3000" + body,
        "307f" + body,
        "3080" + body,                                                  // any length of the sequence
        "3089ffffffffffffffffff" + body,                                // whose long form is skipped
        "30270220" + r + strict_s,                                      // a negative r
        "30270225" + std::string(10, '0') + r + "02040000" + s,         // padding
        "302702812100" + r + "028c" + std::string(22, '0') + "02" + s,  // long and padded lengths
        "302702820120" + std::string(512, '0') + r + strict_s};
    std::vector<std::string> refused{
        "3127" + body,
        "3027032100" + r + strict_s,
        "3027" + strict_r + "0302" + s,
        "3027022101" + r + strict_s,  // 33 bytes that matter
        "3027" + strict_r + "0200",
        "3027" + strict_r + "0280" + s,                     // s is empty, so zero
        "3027" + strict_r + "0203" + s,                     // s runs past the end
        "3027" + strict_r + "0289010000000000000002" + s,   // a length that would wrap around to 2
        "3027" + strict_r + "0220" + std::string(64, 'f'),  // s is above n
        "30ff" + body,
        hex(good.signature)};
    for (size_t digits = 0; digits < accepted[0].size(); digits += 2) refused.push_back(accepted[0].substr(0, digits));

    for (const auto& [encodings, verdict] :
         {std::pair(accepted, Verdict::valid), std::pair(refused, Verdict::malformed)}) {
        std::vector<Signed> items;
        for (const std::string& encoding : encodings) items.push_back({good.message, good.key, from_hex(encoding)});
        const std::vector<Verdict> verdicts = ecdsa(items, {.der = true});
        for (size_t i = 0; i < items.size(); ++i) EXPECT_EQ(verdicts[i], verdict) << encodings[i];
    }
}

TEST_P(Verify, SchnorrMatchesLibsecp256k1ForMessagesOfAnyLength) {
    std::vector<Signed> items;
    for (size_t i = 0; i < 1500; ++i) {
        const Signed item = sign_schnorr(1 + skewed_below(random, n - 1), random_bytes(random, i == 0    ? 3 << 20
                                                                                               : i < 400 ? i / 2
                                                                                                         : 32));
        items.push_back(i % 2 == 0 ? item : damaged(item, random));
    }
    const Columns columns(items);
    // The cap is less than the longest message.
    expect_verdicts(items, schnorr_verify(open(1 << 20), columns.messages, columns.keys, columns.signatures),
                    expected_schnorr);
}

TEST_P(Verify, SamplesAreValidForLibsecp256k1AndAllDifferent) {
    constexpr size_t count = 300;
    const EcdsaSamples e(context, count, 7);
    const SchnorrSamples s(context, count, 7);
    const auto blob = [](const auto& bytes) { return Blob(bytes.begin(), bytes.end()); };
    std::set<Blob> keys{blob(EcdsaSamples(context, 1, 8).keys[0])};
    for (size_t i = 0; i < count; ++i) {
        const Signed item{blob(e.messages[i]), blob(e.keys[i]), blob(e.signatures[i]), e.recovery_ids[i][0]};
        ASSERT_EQ(expected_ecdsa(item, true), Verdict::valid);
        ASSERT_EQ(expected_recovery(item).second, item.key);
        ASSERT_EQ(expected_schnorr({blob(s.messages[i]), blob(s.keys[i]), blob(s.signatures[i])}), Verdict::valid);
        keys.insert(item.key);
    }
    EXPECT_EQ(keys.size(), count + 1);
}

/// Signatures of which every seventh is invalid, and a check of any range of them.
struct Pattern : EcdsaSamples {
    Pattern(const Context& context, size_t count) : EcdsaSamples(context, count, 1), expected(count, Verdict::valid) {
        for (size_t i = 0; i < count; i += 7) {
            messages[i][0] ^= 1;
            expected[i] = Verdict::invalid;
        }
    }
    [[nodiscard]] bool holds(const Context& context, size_t first, size_t count) const {
        const auto part = [&](const auto& column) { return std::span(column).subspan(first, count); };
        return std::ranges::equal(ecdsa_verify(context, part(messages), part(keys), part(signatures)), part(expected));
    }
    std::vector<Verdict> expected;
};

TEST_P(Verify, SizesAroundEachGroupAndChunkBoundary) {
    std::vector<size_t> boundaries{1, 32, 128, 256};
    if (const DeviceInfo device = context.device(); device.is_gpu)
        boundaries.insert(boundaries.end(), {2048, 8 * 2048, size_t{128} * device.compute_units,
                                             size_t{8} * 128 * device.compute_units, 1 << 20});
    const Pattern pattern(context, boundaries.back() + 8);
    for (const size_t boundary : boundaries)
        for (size_t count = boundary - 1; count <= boundary + 1; ++count)
            EXPECT_TRUE(pattern.holds(context, random() % 7, count)) << count;
    EXPECT_LE(context.memory_peak(),
              context.device().is_gpu ? size_t{3 << 20} * std::max(context.device().compute_units, 32U) : 256 << 20);
}

TEST_P(Verify, ASmallMemoryCapChangesNoVerdict) {
    const Context capped = open(1 << 20);
    EXPECT_TRUE(Pattern(context, 1000).holds(capped, 0, 1000));
    EXPECT_LE(capped.memory_peak(), 1 << 20);
}

TEST_P(Verify, SixteenThreadsShareAContextFromItsFirstCall) {
    const Pattern pattern(open(), 400);
    std::vector<std::future<bool>> threads(16);
    for (size_t t = 0; t < threads.size(); ++t)
        threads[t] = std::async(std::launch::async, [&, t] {
            Random own(t);
            bool right = true;
            for (int call = 0; call < 6; ++call)
                right &= pattern.holds(context, own() % 200, own() % (t == 0 ? 200 : 20));
            return right;
        });
    for (std::future<bool>& thread : threads) EXPECT_TRUE(thread.get());
}

ON_EVERY_BACKEND(Verify);

}  // namespace
}  // namespace secant::test
