// BIP-340 batches that are large enough, and valid enough, for batch verification.
#include <gmock/gmock.h>

#include "protocols/secp256k1/oracle.hpp"
#include "support/context_test.hpp"

namespace secant::test {
namespace {

class BatchVerification : public ContextTest {
protected:
    [[nodiscard]] Signed item(size_t i) const {
        const auto blob = [i](const auto& column) { return Blob(column[i].begin(), column[i].end()); };
        return {blob(samples.messages), blob(samples.keys), blob(samples.signatures)};
    }

    /// With these items in place of the samples. libsecp256k1 judges them.
    void expect_verdicts_with(const std::map<size_t, Signed>& changed) {
        std::vector<std::span<const uint8_t>> messages(samples.messages.begin(), samples.messages.end()),
            keys(samples.keys.begin(), samples.keys.end()),
            signatures(samples.signatures.begin(), samples.signatures.end());
        std::vector<Verdict> expected(count, Verdict::valid);
        for (const auto& [i, own] : changed) {
            std::tie(messages[i], keys[i], signatures[i]) = std::tie(own.message, own.key, own.signature);
            expected[i] = expected_schnorr(own);
        }
        const std::vector<Verdict> verdicts = schnorr_verify(context, messages, keys, signatures);
        EXPECT_EQ(std::ranges::mismatch(verdicts, expected).in1 - verdicts.begin(), count);
    }

    static Signed with(Signed item, const Big& r, const Big& s) {
        item.signature = bytes32(r) + bytes32(s);
        return item;
    }

    const Big& n = secp256k1().r;
    /// The first are verified one by one, and the rest make four MSMs, of which the last takes the memory of the first.
    const size_t first = size_t{128} * context.device().compute_units, count = 50 * first + 1;
    SchnorrSamples samples{context, count, 1};
};

TEST_P(BatchVerification, AnInvalidItemIsFoundWhereverItIs) {
    expect_verdicts_with({});
    for (const size_t i : {first - 1, first, count / 5, count / 2, 2 * count / 3, count - 1}) {
        Signed wrong = item(i);
        wrong.message[0] ^= 1;
        expect_verdicts_with({{i, wrong}});
    }
}

TEST_P(BatchVerification, ErrorsThatCancelUnderEqualWeightsAreFound) {
    const Signed a = item(first + 2), b = item(first + 3);
    expect_verdicts_with(
        {{first + 2, with(a, r_of(a), mod(s_of(a) + 1, n))}, {first + 3, with(b, r_of(b), mod(s_of(b) - 1, n))}});
}

TEST_P(BatchVerification, ItemsThatCannotEnterAnMsmFailAloneAndAnyValidOneCan) {
    const Signed good = item(0);
    std::map<size_t, Signed> changed;
    size_t i = first;
    for (const Signed& own :
         {with(good, 5, s_of(good)), with(good, secp256k1().p, s_of(good)), with(good, r_of(good), n),
          Signed{good.message, bytes32(5), good.signature}, Signed{good.message, {}, good.signature}, good, good,
          sign_schnorr(1, {}), sign_schnorr(n - 1, random_bytes(random, 100))})
        for (const size_t place : {i += 7, count - i}) changed[place] = own;
    expect_verdicts_with(changed);
}

TEST_P(BatchVerification, ReportProgressAndCanBeCancelled) {
    const auto verify = [&](const Monitor& monitor) {
        return all_valid(schnorr_verify(context, samples.messages, samples.keys, samples.signatures, monitor));
    };
    std::vector<size_t> reports;
    EXPECT_TRUE(verify({[&](size_t done, size_t total) {
        if (done > first) reports.push_back(done);
        return total == count;
    }}));
    const size_t each = (count - first + 3) / 4;
    EXPECT_THAT(reports, testing::ElementsAre(first + each, first + 2 * each, first + 3 * each, count));
    EXPECT_THAT([&] { verify({[&](size_t done, size_t) { return done <= first; }}); },
                testing::ThrowsMessage<Error>(testing::HasSubstr("cancelled")));
}

ON_EVERY_DEVICE(BatchVerification);

}  // namespace
}  // namespace secant::test
