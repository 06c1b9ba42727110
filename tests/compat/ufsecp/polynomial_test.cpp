// The polynomial identity of a range proof, which only libufsecp has.
#include "compat/ufsecp/backends.hpp"
#include "protocols/secp256k1/provers.hpp"
#include "ufsecp/ufsecp_gpu.h"

namespace secant::test {
namespace {

constexpr size_t proof_bytes = 324, tau_at = 260, t_at = 292;

struct Proved {
    Blob commitment, proof;
};

/// t·H + τ·G = z²·V + δ·H + x·T₁ + x²·T₂, for V = value·H + γ·G. Nothing binds A and S to the value's bits.
Proved prove(Random& random, const Big& value, const Blob& h) {
    std::array<Big, 5> secrets;
    for (Big& secret : secrets) secret = random_scalar(random);
    const auto& [gamma, t1, t2, tau1, tau2] = secrets;
    const Blob commitment = sum_of({{value, h}, {gamma, generator}}), a = times_g(random_scalar(random)),
               s = times_g(random_scalar(random)), first = sum_of({{t1, h}, {tau1, generator}}),
               second = sum_of({{t2, h}, {tau2, generator}}), statement = a + s + commitment;
    const Big y = reduced(tagged("Bulletproof/y", statement)), z = reduced(tagged("Bulletproof/z", statement));
    const Big x = reduced(tagged("Bulletproof/x", first + second + bytes32(y) + bytes32(z)));
    Big delta = -z * z * z * ((Big(1) << 64) - 1);
    for (size_t i = 0; i < 64; ++i) delta += (z - z * z) * power(y, i, secp256k1().r);
    return {uncompressed(commitment), uncompressed(a) + uncompressed(s) + uncompressed(first) + uncompressed(second) +
                                          bytes32(reduced(z * z * gamma + x * tau1 + x * x * tau2)) +
                                          bytes32(reduced(z * z * value + delta + x * t1 + x * x * t2))};
}

class PolynomialCheck : public testing::TestWithParam<std::string> {
protected:
    void SetUp() override {
        ufsecp_gpu_ctx* made = nullptr;
        ASSERT_EQ(ufsecp_gpu_ctx_create(&made, ufsecp_backend(GetParam()), 0), UFSECP_OK);
        context_.reset(made);
    }

    Blob check(const Proved& all, const Blob& value_generator) {
        Blob results(all.proof.size() / proof_bytes, 0xee);
        EXPECT_EQ(
            ufsecp_gpu_bulletproof_verify_batch(context_.get(), all.proof.data(), all.commitment.data(),
                                                uncompressed(value_generator).data(), results.size(), results.data()),
            UFSECP_OK);
        return results;
    }

    Proved prove_all(const std::vector<Big>& values) {
        Proved all;
        for (const Big& value : values) {
            const Proved one = prove(random, value, h);
            all = {std::move(all.commitment) + one.commitment, std::move(all.proof) + one.proof};
        }
        return all;
    }

    Random random{1};
    const Blob h = times_g(random_scalar(random));

private:
    std::unique_ptr<ufsecp_gpu_ctx, void (*)(ufsecp_gpu_ctx*)> context_{nullptr, ufsecp_gpu_ctx_destroy};
};

TEST_P(PolynomialCheck, HoldsForAnyValueAsItsHeaderWarns) {
    const Big limit = Big(1) << 64;
    const Proved all = prove_all({0, limit - 1, limit, -1});
    EXPECT_EQ(check(all, h), Blob(4, 1));
    EXPECT_EQ(check(all, generator), Blob(4, 0));
}

TEST_P(PolynomialCheck, FindsEachBadProofAmongMany) {
    Proved all = prove_all(std::vector<Big>(150, 5));
    Blob expected(150, 1);
    const std::vector<std::pair<size_t, size_t>> damage{{0, tau_at + 31}, {1, 10},         {2, 65 + 64},
                                                        {75, 130 + 1},    {128, 195 + 40}, {149, t_at + 31}};
    for (const auto& [item, at] : damage) {
        all.proof[item * proof_bytes + at] ^= 1;
        expected[item] = 0;
    }
    std::copy_n(&all.commitment[8 * 65], 65, &all.commitment[7 * 65]);
    expected[7] = 0;
    EXPECT_EQ(check(all, h), expected);
}

TEST(PolynomialCheckLibrary, IsLibufsecpAlone) {
    const auto mentions = [](const std::string& library, const char* word) {
        return read_file(built_file("lib/" + library)).find(word) != std::string::npos;
    };
    EXPECT_TRUE(mentions("libufsecp.so", "check_polynomials"));
    for (const char* word : {"check_polynomials", "secant_ufsecp_polynomial_check", "secant_ufsecp_range_verify"})
        EXPECT_FALSE(mentions("libsecant.so", word)) << word;
    for (const int kind : {5, 6}) EXPECT_EQ(secant_proof_sample_size(static_cast<secant_proof_sample>(kind)), 0);
}

INSTANTIATE_TEST_SUITE_P(On, PolynomialCheck, testing::ValuesIn(first_devices()),
                         [](const auto& test) { return identifier(test.param); });

}  // namespace
}  // namespace secant::test
