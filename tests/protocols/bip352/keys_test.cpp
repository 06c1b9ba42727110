// Several spend keys, labels that are points, the table of labels, and tags.
#include <gmock/gmock.h>

#include <numeric>

#include "protocols/bip352/payer.hpp"
#include "support/context_test.hpp"

namespace secant::test {
namespace {

/// Row, output, k, spend key, and the label as text.
using Found = std::tuple<uint64_t, uint32_t, uint32_t, uint32_t, std::string>;
using List = std::vector<Found>;

List listed(const std::deque<Payment>& payments) {
    List list;
    for (const Payment& p : payments) {
        const std::string label = (p.label_is_point != 0 ? "point " : "") + std::to_string(p.label);
        list.emplace_back(p.row, p.output, p.k, p.spend_key, p.has_label != 0 ? label : "");
    }
    return list;
}

Blob x_of(const Big& secret) {
    const Blob key = times_generator(secret);
    return {key.begin() + 1, key.end()};
}

std::vector<uint32_t> labels_up_to(uint32_t last) {
    std::vector<uint32_t> labels(last);
    std::iota(labels.begin(), labels.end(), 1);
    return labels;
}

auto refused(const char* cause) { return testing::ThrowsMessage<Error>(testing::HasSubstr(cause)); }

class ScanningKeys : public ContextTest {
protected:
    [[nodiscard]] ScanKeys keys(std::span<const uint32_t> labels = {}) const {
        return {payer.wallet().scan_secret, spend_keys, labels, label_points};
    }

    /// For the spend key with this secret, to which that of a label point may have been added.
    [[nodiscard]] Blob output(const Big& secret, uint32_t k = 0, Label label = {}) const {
        return x_of(secret + payer.offset(tweak, k, label));
    }

    [[nodiscard]] Scanner scanner_of(const std::vector<Blob>& outputs) const {
        Scanner scanner(context);
        EXPECT_TRUE(all_valid(scanner.append(std::vector(outputs.size(), tweak), outputs)));
        return scanner;
    }

    Payer payer{random};
    Blob tweak = random_point(random);
    Big first = payer.spend_secret, second = 1000;
    std::vector<Blob> spend_keys{payer.spend_key, little_endian_point(times_generator(second))};
    std::vector<Blob> label_points{uncompressed(times_generator(70)), times_generator(80)};
};

TEST_P(ScanningKeys, TheTableFindsWhatTryingEachKeyFinds) {
    const Big t = payer.offset(tweak, 0, {});
    const Blob off_curve = bytes32(5), beyond_the_field(32, 0xff);
    std::vector<Blob> outputs{
        {},
        output(second),
        off_curve + beyond_the_field + output(first + 80),
        // Senders count k through all spend keys of one scan key.
        output(first, 2, 2) + output(second + 70, 1) + output(second, 0, 0) + output(first, 4),
        x_of(t - first) + x_of(t) + output(first, 1),  // the first has the fingerprint of a key, and is not its output
        output(first) + output(first)};
    List expected{{1, 0, 0, 1, ""},        {2, 2, 0, 0, "point 1"}, {3, 2, 0, 1, "0"},
                  {3, 1, 1, 1, "point 0"}, {3, 0, 2, 0, "2"},       {5, 0, 0, 0, ""}};
    for (const uint32_t others : {3U, 4U, 7U, 8U, 50U}) {  // a lane looks up four, and a long row tries each key
        expected.emplace_back(outputs.size(), others, 0, 1, "2");
        expected.emplace_back(outputs.size(), others + 1, 1, 0, "");
        outputs.push_back(random_bytes(random, size_t{32} * others) + output(second, 0, 2) + output(first, 1));
    }
    const Scanner scanner = scanner_of(outputs);
    for (const uint32_t last : {2U, 12U, 13U, 100U}) {  // 12 give 32 keys, the most without a table
        const std::deque<Payment> payments = scanner.scan_keys(keys(labels_up_to(last)));
        ASSERT_EQ(listed(payments), expected) << last;
        for (const Payment& p : payments)
            EXPECT_EQ(hex(p.key),
                      hex(x_of((p.spend_key == 0 ? first : second) + (p.label_is_point != 0 ? 70 + 10 * p.label : 0) +
                               from_big_endian(p.secret_offset))));
    }
    EXPECT_EQ(listed(scanner.scan_keys(keys(labels_up_to(100)), {2, 1})), List{expected[1]});
}

TEST_P(ScanningKeys, KeysMayBeEqualOppositeOrInfinity) {
    spend_keys = {times_generator(first), times_generator(-first), times_generator(first)};
    label_points = {times_generator(first), times_generator(-first), times_generator(first)};
    const Scanner scanner =
        scanner_of({output(-first), output(first), output(2 * first), output(0), output(-2 * first)});
    for (const uint32_t last : {0U, 20U})
        EXPECT_EQ(listed(scanner.scan_keys(keys(labels_up_to(last)))), (List{{0, 0, 0, 1, ""},
                                                                             {1, 0, 0, 0, ""},
                                                                             {2, 0, 0, 0, "point 0"},
                                                                             {3, 0, 0, 0, "point 1"},
                                                                             {4, 0, 0, 1, "point 1"}}))
            << last;
}

TEST_P(ScanningKeys, ThousandsOfLabelsAreFoundAcrossSegments) {
    std::vector<Blob> outputs;
    List expected;
    for (uint32_t row = 0; row < 12; ++row) {
        outputs.push_back(random_bytes(random, row % 2 == 0 ? 32 * 2000 : 32) + output(first, 0, 2000 - row));
        expected.emplace_back(row, outputs.back().size() / 32 - 1, 0, 0, std::to_string(2000 - row));
    }
    const Context small = open(1 << 20);
    Scanner scanner(small);
    ASSERT_TRUE(all_valid(scanner.append(std::vector(outputs.size(), tweak), outputs)));
    size_t seen = 0;
    const Monitor monitor{[&](size_t done, size_t total) { return (seen = done) <= total && total == 12; }};
    EXPECT_EQ(listed(scanner.scan(payer.wallet(labels_up_to(2000)), {}, monitor)), expected);
    EXPECT_EQ(seen, 12);
}

TEST_P(ScanningKeys, TagsComeBackAndGoWithTheirRows) {
    Scanner scanner(context, 8);
    const Blob paid = output(second + 80);
    const std::vector<Blob> tweaks(2, tweak), prefixes(2, Blob(paid.begin(), paid.begin() + 8));
    const auto append = [&](std::vector<uint64_t> tags) { return scanner.append_tagged(tweaks, prefixes, 8, tags); };
    const auto tags = [&] {
        std::vector<uint64_t> found;
        for (const Payment& payment : scanner.scan_keys(keys())) found.push_back(payment.tag);
        return found;
    };
    ASSERT_TRUE(all_valid(scanner.append_prefixes(tweaks, prefixes)) && all_valid(append({UINT64_MAX, 5})) &&
                all_valid(append({0, 6})));
    EXPECT_THAT(tags(), testing::ElementsAre(0, 0, UINT64_MAX, 5, 0, 6));
    scanner.truncate(3);
    ASSERT_TRUE(all_valid(scanner.append_prefixes(tweaks, prefixes)));
    EXPECT_THAT(tags(), testing::ElementsAre(0, 0, UINT64_MAX, 0, 0));

    EXPECT_THAT([&] { return append({1}); }, refused("`tags`"));
    EXPECT_THAT([&] { return scanner.append_tagged(tweaks, prefixes, 32, std::vector<uint64_t>(2)); },
                refused("keeps 8 bytes"));
}

TEST_P(ScanningKeys, AScanNamesItsBadKey) {
    const Scanner scanner = scanner_of({output(first)});
    const auto scan = [&] { return scanner.scan_keys(keys()); };
    EXPECT_THAT([&] { return scanner.scan_keys(keys(labels_up_to(600'000))); }, refused("at most 1048576 keys"));
    label_points[1] = Blob{2} + bytes32(5);
    EXPECT_THAT(scan, refused("label point 1 is not a point"));
    label_points.clear();
    spend_keys[1].pop_back();
    EXPECT_THAT(scan, refused("spend key 1 is not a point"));
    spend_keys.clear();
    EXPECT_THAT(scan, refused("needs a spend key"));
}

TEST_P(ScanningKeys, OutputsOfABadKeyOrTweakFailAlone) {
    spend_keys.insert(spend_keys.begin(), Blob(64));
    label_points = {Blob(1), times_generator(-second - payer.offset(tweak, 9, {}))};
    const std::vector<Blob> tweaks{tweak, Blob{2} + bytes32(5), tweak};
    for (const auto& [size, last] : {std::pair(8U, 1U), {32, 1}, {8, 90}, {32, 30}}) {  // some take several lanes
        const std::vector<uint32_t> labels = labels_up_to(last);
        std::vector<std::pair<Verdict, Blob>> expected;
        const auto expect = [&, size = size](Verdict verdict, Blob key = {}) {
            key.resize(size);
            expected.emplace_back(verdict, key);
        };
        for (size_t i = 0; i < last + 3; ++i) expect(Verdict::malformed);
        for (const Big& secret : {first, second}) {
            expect(Verdict::valid, output(secret, 9));
            for (const uint32_t label : labels) expect(Verdict::valid, output(secret, 9, label));
            expect(Verdict::malformed);
            secret == first ? expect(Verdict::valid, x_of(first - second)) : expect(Verdict::invalid);
        }
        const size_t each = expected.size();
        Outputs outputs(tweaks.size() * each, size);
        size_t seen = 0;
        const Monitor monitor{[&](size_t done, size_t total) { return (seen = done) <= total; }};
        const std::vector<Verdict> verdicts =
            bip352_outputs_for_keys(context, keys(labels), 9, tweaks, outputs, monitor);
        EXPECT_EQ(seen, tweaks.size());
        for (size_t i = 0; i < verdicts.size(); ++i)
            ASSERT_EQ(std::pair(verdicts[i], outputs[i]), expected[i / each == 1 ? 0 : i % each])
                << i << " of " << each;
    }
}

ON_EVERY_BACKEND(ScanningKeys);

}  // namespace
}  // namespace secant::test
