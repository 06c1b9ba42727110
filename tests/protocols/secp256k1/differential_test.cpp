// Many verdicts: items at the edges, which libsecp256k1 judges, among items whose verdicts are known by construction.
#include "protocols/secp256k1/oracle.hpp"
#include "support/context_test.hpp"

namespace secant::test {
namespace {

using Views = std::vector<std::span<const uint8_t>>;

class Differential : public ContextTest {
protected:
    /// Samples of which about half are made invalid, with one of `edges` at each `spacing`-th place.
    struct Batch {
        template <class Samples>
        Batch(Samples& samples, const std::vector<Signed>& edges, Random& random,
              const std::function<Verdict(const Signed&)>& oracle) {
            const size_t spacing = samples.messages.size() / edges.size();
            for (size_t i = 0; i < samples.messages.size(); ++i) {
                const bool spoilt = random() % 2 == 0;
                if (spoilt) samples.messages[i][random() % 32] ^= 1 << random() % 8;
                if (i % spacing == 0) {
                    const Signed& item = edges[i / spacing];
                    add(item.message, item.key, item.signature, oracle(item));
                } else {
                    add(samples.messages[i], samples.keys[i], samples.signatures[i],
                        spoilt ? Verdict::invalid : Verdict::valid);
                }
                // The samples come from the device, so the oracle sees some of them too.
                if (i % (8 * spacing) == 1) {
                    EXPECT_EQ(oracle(item(i)), expected[i]);
                }
            }
        }
        void add(Views::value_type message, Views::value_type key, Views::value_type signature, Verdict verdict) {
            messages.push_back(message);
            keys.push_back(key);
            signatures.push_back(signature);
            expected.push_back(verdict);
        }
        [[nodiscard]] Signed item(size_t i) const {
            const auto blob = [i](const Views& views) { return Blob(views[i].begin(), views[i].end()); };
            return {blob(messages), blob(keys), blob(signatures)};
        }

        Views messages, keys, signatures;
        std::vector<Verdict> expected;
    };

    void expect(const Batch& batch, const std::vector<Verdict>& verdicts) {
        const auto i =
            static_cast<size_t>(std::ranges::mismatch(batch.expected, verdicts).in1 - batch.expected.begin());
        ASSERT_EQ(i, batch.expected.size())
            << hex(batch.messages[i]) << "," << hex(batch.keys[i]) << "," << hex(batch.signatures[i]);
        compared += i;
    }

    size_t compared = 0;
};

TEST_P(Differential, VerdictsAreThoseOfLibsecp256k1OrOfTheirConstruction) {
    const size_t size = context.device().compute_units >= 32 ? 1 << 20 : 1 << 11, edges = 1 << 9;
    in_rounds([&](size_t) {
        std::vector<Signed> ecdsa = ecdsa_cases(random, edges), schnorr;
        for (Signed& item : ecdsa) {
            schnorr.push_back(sign_schnorr(1 + skewed_below(random, secp256k1().r - 1), item.message));
            if (random() % 2 == 0) item.key = uncompressed(item.key, random() % 2 == 0);
            for (Signed* one : {&item, &schnorr.back()})
                if (random() % 2 == 0) *one = damaged(*one, random);
        }
        EcdsaSamples e(context, size, random());
        const Batch first(e, ecdsa, random, [](const Signed& item) { return expected_ecdsa(item, false); });
        expect(first, ecdsa_verify(context, first.messages, first.keys, first.signatures));
        SchnorrSamples s(context, size, random());
        const Batch second(s, schnorr, random, expected_schnorr);
        expect(second, schnorr_verify(context, second.messages, second.keys, second.signatures));
    });
    std::printf("%zu verdicts compared, %zu of them at the edges\n", compared, compared / size * edges);
}

ON_EVERY_DEVICE(Differential);

}  // namespace
}  // namespace secant::test
