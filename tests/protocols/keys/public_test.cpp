#include "protocols/secp256k1/provers.hpp"

namespace secant::test {
namespace {

using enum Verdict;
using PublicKeys = ContextTest;

TEST_P(PublicKeys, AreValidOnlyOnTheCurveAndInTheirOwnForm) {
    const Blob full = uncompressed(generator);
    Blob wrong_y = full, short_prefix = full;
    wrong_y.back() ^= 2;
    short_prefix[0] = 2;
    const std::vector<Blob> good{generator, full, x_only(generator), bytes32(1)};
    const std::vector<Blob> bad{off_curve,
                                x_only(off_curve),
                                bytes32(secp256k1().p + 1),
                                wrong_y,
                                short_prefix,
                                Blob{4} + x_only(generator),
                                uncompressed(generator, true),
                                Blob(33),
                                {}};
    EXPECT_EQ(validate_keys(context, good), std::vector(good.size(), valid));
    EXPECT_EQ(validate_keys(context, bad), std::vector(bad.size(), malformed));
}

TEST_P(PublicKeys, SumInChunksAndLeaveOutMalformedTerms) {
    const Context capped = open(1 << 20);  // which keeps 341 terms at once
    for (const size_t count : {0, 1, 341, 342, 800}) {
        std::vector<Blob> scalars, points;
        std::vector<Verdict> expected;
        Big total = 0;
        for (size_t i = 0; i < count; ++i) {
            const Big k = skewed_below(random, Big(1) << 256), logarithm = 1 + random() % 5;
            scalars.push_back(bytes32(k));
            points.push_back(i % 50 == 7  ? off_curve
                             : i % 2 == 0 ? times_g(logarithm)
                                          : uncompressed(times_g(logarithm)));
            expected.push_back(i % 50 == 7 ? malformed : valid);
            if (expected.back() == valid) total += k * logarithm;
        }
        for (const Context* on : {&capped, &std::as_const(context)}) {
            Bytes<33> sum{0xee};
            EXPECT_EQ(sum_keys(*on, scalars, points, sum), expected);
            EXPECT_EQ(hex(sum), hex(times_g(total))) << count;
        }
    }
    EXPECT_LE(capped.memory_peak(), 1 << 20);
}

TEST_P(PublicKeys, TweaksFollowBip341) {
    const Big n = secp256k1().r;
    const Blob g = x_only(generator), three = times_g(3), even{0}, odd{1};
    ASSERT_EQ(three[0], 2);
    const std::vector<std::tuple<Blob, Big, Blob, Blob, Verdict>> cases{
        {g, 2, x_only(three), even, valid},
        {g, 2, x_only(three), {}, valid},
        {g, 2, x_only(three), odd, invalid},
        {g, n - 4, x_only(three), odd, valid},
        {g, 3, x_only(three), {}, invalid},
        {g, 0, g, even, valid},
        {g, 1, x_only(times_g(2)), {}, valid},
        {g, n - 1, Blob(32), {}, invalid},
        {g, n + 2, x_only(three), even, malformed},
        {g, 2, x_only(three), {2}, malformed},
        {x_only(off_curve), 0, x_only(off_curve), {}, malformed}};
    std::vector<Blob> keys, tweaks, outputs, parities;
    std::vector<Verdict> expected;
    for (const auto& [key, tweak, output, parity, verdict] : cases) {
        keys.push_back(key);
        tweaks.push_back(bytes32(tweak));
        outputs.push_back(output);
        parities.push_back(parity);
        expected.push_back(verdict);
    }
    EXPECT_EQ(tweak_verify(context, keys, tweaks, outputs, parities), expected);
}

TEST_P(PublicKeys, GiveThePublishedTaprootOutputs) {
    VECTOR_FILE(path, "bip341_wallet.json");
    const Json json = Json::parse(read_file(path));
    std::vector<Blob> keys, roots, outputs, parities;
    for (const Json& item : json.at("scriptPubKey")) {
        const Json &steps = item.at("intermediary"), &root = steps.at("merkleRoot");
        keys.push_back(from_hex(item.at("given").at("internalPubkey")));
        roots.push_back(root.is_null() ? Blob() : from_hex(root));
        outputs.push_back(from_hex(steps.at("tweakedPubkey")));
        parities.emplace_back();
        if (!root.is_null())
            parities.back().push_back(from_hex(item.at("expected").at("scriptPathControlBlocks")[0])[0] & 1);
    }
    EXPECT_EQ(taproot_verify(context, keys, roots, outputs, parities), std::vector(7, valid));
    std::ranges::rotate(roots, roots.begin() + 1);
    EXPECT_EQ(taproot_verify(context, keys, roots, outputs, empty_items(7)), std::vector(7, invalid));
}

TEST_P(PublicKeys, EcdsaTracesAgreeWithLibsecp256k1) {
    std::vector<Signed> items = ecdsa_cases(random, 300);
    for (size_t i = 0; i < items.size(); i += 3) items[i] = damaged(items[i], random);
    std::erase_if(items, [](const Signed& item) { return !item.key.empty() && item.key[0] > 4; });
    const Columns columns(items);
    std::vector<Bytes<SECANT_ECDSA_TRACE_BYTES>> traces(items.size());
    const std::vector<Verdict> verdicts =
        ecdsa_trace(context, columns.messages, columns.keys, columns.signatures, traces);
    for (size_t i = 0; i < items.size(); ++i) {
        ASSERT_EQ(verdicts[i], expected_ecdsa(items[i], false)) << i;
        const auto value = [&](size_t place) { return from_big_endian(std::span(traces[i]).subspan(32 * place, 32)); };
        if (value(1) == 0) {
            ASSERT_NE(verdicts[i], valid) << i;
            continue;
        }
        ASSERT_EQ(reduced(value(7) * s_of(items[i])), r_of(items[i])) << i;
        ASSERT_EQ(hex(x_only(sum_of({{value(6), generator}, {value(7), items[i].key}}))), hex(bytes32(value(8)))) << i;
    }
}

ON_EVERY_BACKEND(PublicKeys);

}  // namespace
}  // namespace secant::test
