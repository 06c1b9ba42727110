// The pairing, on the powers of a known secret in G2.
#include "protocols/kzg/fk20/fixture.hpp"

namespace secant::test {
namespace {

class Pairing : public ContextTest {
protected:
    void SetUp() override { SKIP_UNLESS(!powers_.empty(), "the FK20 vectors are missing"); }

    [[nodiscard]] Blob g2(size_t m) const { return {&powers_[96 * m], &powers_[96 * m] + 96}; }
    [[nodiscard]] Verdict check(const std::vector<Blob>& first, const std::vector<Blob>& second) const {
        return pairing_check(context, first, second);
    }

    const CompressingCurve curve{"bls12-381"};
    const Big secret = big("0x6ea53863661fc58f6b2daa1db23fc1d433c40c79367b2444989771c9cbab938b");

private:
    Blob powers_ = fk20_vector("setup_g2");
};

TEST_P(Pairing, IsBilinearAndNotDegenerate) {
    for (size_t count = 1; count <= 6; ++count) {
        std::vector<Blob> first, second;
        Big total = 0;
        for (size_t i = 0; i < count; ++i) {
            const Big k = skewed_below(random, curve.r);
            const size_t m = random() % 17;
            first.push_back(curve.times_generator(k));
            second.push_back(g2(m));
            total += k * power(secret, m, curve.r);
        }
        second.push_back(g2(0));
        first.push_back(curve.times_generator(-total));
        EXPECT_EQ(check(first, second), Verdict::valid);
        first.back() = curve.times_generator(1 - total);
        EXPECT_EQ(check(first, second), Verdict::invalid);
    }
}

TEST_P(Pairing, TakesInfinityAndRefusesWhatIsOutsideTheSubgroups) {
    const Blob one = curve.times_generator(1), infinity = curve.times_generator(0);
    EXPECT_EQ(check({}, {}), Verdict::valid);
    EXPECT_EQ(check({infinity, one}, {g2(1), infinity + Blob(48)}), Verdict::valid);
    EXPECT_EQ(check({infinity, one}, {g2(1), g2(1)}), Verdict::invalid);
    EXPECT_EQ(check({curve.least_x(true)}, {g2(0)}), Verdict::malformed);
    EXPECT_EQ(check({one}, {one}), Verdict::malformed);
    // About half of these x are on the twist, and none of those is in the subgroup.
    for (uint8_t x = 0; x < 8; ++x) EXPECT_EQ(check({infinity}, {Blob{0x80} + Blob(94) + Blob{x}}), Verdict::malformed);
}

INSTANTIATE_TEST_SUITE_P(On, Pairing, testing::Values("cpu", "cpu-portable"),
                         [](const auto& test) { return identifier(test.param); });

}  // namespace
}  // namespace secant::test
