// The scanner: labels, bad rows, following the chain, streaming, and many wallets at once.
#include <gmock/gmock.h>

#include <future>
#include <numeric>

#include "protocols/bip352/payer.hpp"
#include "support/context_test.hpp"

namespace secant::test {
namespace {

/// Row, output, k and label.
using Found = std::tuple<uint64_t, uint32_t, uint32_t, Label>;
using List = std::vector<Found>;

List listed(const std::deque<Payment>& payments) {
    List list;
    for (const Payment& p : payments)
        list.emplace_back(p.row, p.output, p.k, p.has_label != 0 ? Label(p.label) : Label());
    return list;
}

auto refused(const char* cause) { return testing::ThrowsMessage<Error>(testing::HasSubstr(cause)); }

class Scanning : public ContextTest {
protected:
    /// Adds a row with a payment for each label, in reverse order of k, after `others` outputs that are not the
    /// wallet's.
    void add_row(const std::vector<Label>& labels, size_t others = 1) {
        const Blob& tweak = tweaks.emplace_back(random_point(random));
        Blob own;
        for (uint32_t k = 0; k < labels.size(); ++k) {
            own = payer.output(tweak, k, labels[k]) + own;
            expected.emplace_back(outputs.size(), others + labels.size() - 1 - k, k, labels[k]);
        }
        outputs.push_back(random_bytes(random, 32 * others) + own);
    }

    /// Rows of 8 KB on the device, so that a small cap cuts them into segments. Every seventh pays.
    void add_wide_rows(size_t count) {
        for (size_t i = 0; i < count; ++i) add_row(i % 7 == 0 ? std::vector<Label>{{}} : std::vector<Label>{}, 1000);
    }

    [[nodiscard]] List expected_in(uint64_t first, uint64_t end) const {
        List part;
        std::ranges::copy_if(expected, std::back_inserter(part),
                             [&](const Found& f) { return std::get<0>(f) >= first && std::get<0>(f) < end; });
        return part;
    }

    void append(Scanner& scanner, size_t first, size_t end) {
        EXPECT_TRUE(all_valid(scanner.append(std::span(tweaks).subspan(first, end - first),
                                             std::span(outputs).subspan(first, end - first))));
    }

    Payer payer{random};
    std::vector<Blob> tweaks, outputs;
    List expected;
};

TEST_P(Scanning, OnePassFindsPlainAndLabelledPaymentsAndSaysWhich) {
    std::vector<uint32_t> labels(40);  // more than two groups of spend keys
    std::iota(labels.rbegin(), labels.rend(), 1);
    labels.insert(labels.end(), {UINT32_MAX, 3});
    add_row({{}});
    add_row({0});
    add_row({}, 0);
    const List without_labels = expected;
    for (const uint32_t label : labels) add_row({label}, label % 3);
    add_row({5, {}, 0, 40, {}, 5, UINT32_MAX});
    Scanner scanner(context);
    append(scanner, 0, tweaks.size());

    const std::deque<Payment> payments = scanner.scan(payer.wallet(labels));
    ASSERT_EQ(listed(payments), expected);
    for (const Payment& payment : payments) {
        EXPECT_EQ(payment.confirmed, 1);
        EXPECT_EQ(hex(payment.key),
                  hex(times_generator(payer.spend_secret + from_big_endian(payment.secret_offset))).substr(2));
    }
    EXPECT_EQ(listed(scanner.scan(payer.wallet())), without_labels);
    EXPECT_EQ(listed(scanner.scan(Payer(random).wallet(labels))), List());
}

TEST_P(Scanning, RowsThatShouldAllMatchAllDo) {
    const size_t rows = context.device().compute_units >= 32 ? 1 << 20 : 1 << 10;
    const Context cpu("cpu");
    const EcdsaSamples samples(context, rows, 1);
    std::vector<Bytes<32>> paid(rows);
    ASSERT_TRUE(all_valid(
        bip352_outputs(cpu, std::span(payer.scan_secret).first<32>(), payer.spend_key, 0, samples.keys, paid)));
    EXPECT_EQ(hex(paid.back()), hex(payer.output({samples.keys.back().begin(), samples.keys.back().end()})));
    Scanner scanner(context);
    ASSERT_TRUE(all_valid(scanner.append(samples.keys, paid)));
    for (size_t row = 0; row < rows; ++row) expected.emplace_back(row, 0, 0, Label());
    EXPECT_TRUE(listed(scanner.scan(payer.wallet())) == expected);
}

TEST_P(Scanning, PrefixesGiveCandidatesAndWholeKeysConfirmThem) {
    const Blob tweak = random_point(random), plain = payer.output(tweak), change = payer.output(tweak, 0, 0),
               second = payer.output(tweak, 1);
    Blob near_miss = plain;
    near_miss.back() ^= 1;
    // A near miss; one before a payment; a gap in k; two outputs for one k; and the same output twice.
    outputs = {near_miss,    near_miss + change, second, plain + payer.output(tweak, 2), change + plain + second,
               plain + plain};
    tweaks.assign(outputs.size(), tweak);
    Scanner whole(context), prefixes(context, 8);
    append(whole, 0, tweaks.size());
    EXPECT_EQ(listed(whole.scan(payer.wallet())),
              (List{{1, 1, 0, 0}, {3, 0, 0, {}}, {4, 0, 0, 0}, {4, 2, 1, {}}, {5, 0, 0, {}}}));

    EXPECT_THAT([&] { return prefixes.append(tweaks, outputs); }, refused("keeps 8 bytes of an output"));
    EXPECT_THAT([&] { return whole.append_prefixes(tweaks, outputs); }, refused("keeps 32 bytes of an output"));
    EXPECT_EQ(prefixes.describe().rows, 0);

    for (Blob& row : outputs) {
        for (size_t i = 0; i < row.size() / 4; ++i) row[i] = row[i / 8 * 32 + i % 8];
        row.resize(row.size() / 4);
    }
    EXPECT_TRUE(all_valid(prefixes.append_prefixes(tweaks, outputs)));
    const std::deque<Payment> candidates = prefixes.scan(payer.wallet());
    EXPECT_EQ(listed(candidates), (List{{0, 0, 0, {}}, {1, 0, 0, {}}, {3, 0, 0, {}}, {4, 0, 0, 0}, {5, 0, 0, {}}}));
    EXPECT_EQ(hex(candidates.at(0).key), hex(plain));
    EXPECT_THAT(candidates, testing::Each(testing::Field(&Payment::confirmed, 0)));
}

TEST_P(Scanning, StopsAtTheBipsLimitOfPaymentsInARow) {
    add_row(std::vector<Label>(2325), 0);
    expected.resize(2323);
    add_row({{}});
    Scanner scanner(context);
    append(scanner, 0, tweaks.size());
    EXPECT_EQ(listed(scanner.scan(payer.wallet())), expected);
}

TEST_P(Scanning, ABadRowFailsAloneAndKeepsItsNumber) {
    for (int i = 0; i < 9; ++i) add_row({{}});
    tweaks[0] = Blob{2} + bytes32(5);
    tweaks[1] = uncompressed(tweaks[1]);
    tweaks[2] = little_endian_point(tweaks[2]);
    std::copy_n(bytes32(5).begin(), 32, outputs[3].begin());  // an output that is off the curve only fails to match
    tweaks[4] = Blob(64);
    outputs[5].push_back(0);
    tweaks[6].pop_back();
    outputs[7].resize(32 * (SECANT_BIP352_MAX_OUTPUTS + 1));
    Scanner scanner(context);
    const Verdict good = Verdict::valid, bad = Verdict::malformed;
    EXPECT_EQ(scanner.append(tweaks, outputs), (std::vector{bad, good, good, good, bad, bad, bad, bad, good}));
    EXPECT_EQ(listed(scanner.scan(payer.wallet())), (List{expected[1], expected[2], expected[3], expected[8]}));

    const Blob zero(32);
    const std::vector<uint32_t> too_many(SECANT_BIP352_MAX_LABELS + 1);
    EXPECT_THAT([&] { return scanner.scan({std::span(zero).first<32>(), payer.spend_key}); }, refused("scan secret"));
    EXPECT_THAT([&] { return scanner.scan({payer.wallet().scan_secret, tweaks[0]}); }, refused("spend key"));
    EXPECT_THAT([&] { return scanner.scan(payer.wallet(too_many)); }, refused("at most 1000000 labels"));
    EXPECT_THAT([&] { return scanner.scan(payer.wallet(), {5, 5}); }, refused("passes the scanner's 9 rows"));
    EXPECT_THAT([&] { scanner.truncate(10); }, refused("cannot keep 10"));
    EXPECT_THAT([&] { return Scanner(context, 20); }, refused("8 or 32"));
}

TEST_P(Scanning, FollowsTheChainWhileSomeRowsStayAndOthersStream) {
    constexpr size_t cap = 4 << 20, count = 330;
    add_wide_rows(count);
    const Context small = open(cap);
    Scanner scanner(small);
    const auto scanned = [&](RowRange range = {}) { return listed(scanner.scan(payer.wallet(), range)); };
    EXPECT_EQ(scanned(), List());
    append(scanner, 0, 30);
    EXPECT_EQ(scanned(), expected_in(0, 30));
    append(scanner, 30, count);
    EXPECT_EQ(scanned(), expected);
    const secant_scanner_info info = scanner.describe();
    EXPECT_EQ(info.outputs, 1000 * count + expected.size());
    EXPECT_TRUE(info.rows == count && info.resident_rows > 0 && info.resident_rows < count) << info.resident_rows;
    EXPECT_EQ(scanned({56, 78}), expected_in(56, 134));
    EXPECT_EQ(scanned({count - 8}), expected_in(count - 8, count));

    for (const size_t kept : {128U, 70U, 0U}) {
        scanner.truncate(kept);
        tweaks.resize(kept);
        outputs.resize(kept);
        expected = expected_in(0, kept);
        add_wide_rows(10);
        append(scanner, kept, kept + 10);
        EXPECT_EQ(scanned(), expected) << kept;
    }
    EXPECT_LE(small.memory_peak(), cap);
}

TEST_P(Scanning, ReportsProgressAndStopsWhenCancelled) {
    add_wide_rows(50);
    const Context small = open(1 << 20);
    Scanner scanner(small);
    append(scanner, 0, 50);
    std::vector<size_t> seen;
    const auto watch = [&](size_t stop_at) {
        seen.clear();
        return Monitor{[&seen, stop_at](size_t done, size_t total) {
            EXPECT_EQ(total, 45U);
            return seen.emplace_back(done) < stop_at;
        }};
    };
    EXPECT_THAT([&] { return scanner.scan(payer.wallet(), {5}, watch(1)); }, refused("cancelled"));
    EXPECT_LT(seen.back(), 45U);
    EXPECT_EQ(listed(scanner.scan(payer.wallet(), {5}, watch(100))), expected_in(5, 50));
    EXPECT_TRUE(std::ranges::is_sorted(seen) && seen.front() < 45 && seen.back() == 45);
}

TEST_P(Scanning, ServesSeveralWalletsWhileRowsComeAndGo) {
    std::vector<Payer> payers;
    for (size_t row = 0; row < 60; ++row) {
        if (row < 4) payers.emplace_back(random);
        payer = payers[row % 4];
        add_row({{}}, 1000);
    }
    const Context small = open(4 << 20);
    Scanner scanner(small);
    append(scanner, 0, 40);
    std::vector<std::future<void>> wallets(payers.size());
    for (size_t w = 0; w < payers.size(); ++w)
        wallets[w] = std::async(std::launch::async, [&, w] {
            List shorter, longer;
            for (size_t row = w; row < 60; row += 4) longer.push_back(expected[row]);
            shorter.assign(longer.begin(), longer.begin() + 10);
            for (int round = 0; round < 5; ++round)
                EXPECT_THAT(listed(scanner.scan(payers[w].wallet())), testing::AnyOf(shorter, longer));
        });
    for (std::future<void>& wallet : wallets)
        while (wallet.wait_for(std::chrono::milliseconds(1)) != std::future_status::ready) {
            append(scanner, 40, 60);
            scanner.truncate(40);
        }
    for (std::future<void>& wallet : wallets) wallet.get();
}

ON_EVERY_BACKEND(Scanning);

}  // namespace
}  // namespace secant::test
