// A GPU that gets one bit of one signature wrong.
#include "faults/simulation.hpp"
#include "secant/secant.hpp"
#include "support/failure.hpp"
#include "support/numbers.hpp"

namespace secant::test {
namespace {

constexpr size_t count = 5, record_bytes = 66;

struct Scheme {
    const char* kernel;
    size_t signature_bytes;
    decltype(&secant_ecdsa_sign) sign, sign_unverified;

    friend std::ostream& operator<<(std::ostream& out, const Scheme& scheme) { return out << scheme.kernel; }
};

class MiscomputedSignature : public testing::TestWithParam<Scheme> {
protected:
    secant_status sign(const Context& context, decltype(&secant_ecdsa_sign) call) {
        signatures.assign(count * size, 0);
        return call(context.handle(), count, {messages.data(), 32, 0, nullptr}, {secrets.data(), 32, 0, nullptr}, {},
                    {signatures.data(), size, 0}, verdicts.data(), nullptr);
    }

    /// The small cap keeps its tables quick to make. Its kernels have passed their known answers.
    Context gpu_that_miscomputes(decltype(&secant_ecdsa_sign) call, size_t item, size_t byte) {
        Context gpu("cuda", 2 << 20);
        EXPECT_EQ(sign(gpu, call), SECANT_OK);
        EXPECT_EQ(signatures, right);
        secant_simulation_miscompute(GetParam().kernel, item * record_bytes + byte);
        return gpu;
    }

    void SetUp() override {
        ASSERT_EQ(sign(Context("cpu"), GetParam().sign), SECANT_OK);
        right = signatures;
    }

    const size_t size = GetParam().signature_bytes;
    Random random{1};
    const Blob messages = random_bytes(random, 32 * count), secrets = random_bytes(random, 32 * count);
    Blob signatures, right;
    std::array<secant_verdict, count> verdicts{};
};

TEST_P(MiscomputedSignature, IsWithheldAndTheDeviceRefused) {
    // In r, in s, and in ECDSA's recovery id.
    for (const auto& [item, byte] : {std::pair<size_t, size_t>{0, 5}, {2, 40}, {count - 1, size - 1}}) {
        const Context gpu = gpu_that_miscomputes(GetParam().sign, item, byte);
        EXPECT_EQ(sign(gpu, GetParam().sign), SECANT_DEVICE_FAILED) << byte;
        EXPECT_THAT(secant_last_error(), testing::HasSubstr("failed its check, and was withheld"));
        EXPECT_THAT(verdicts, testing::Each(testing::Field(&secant_verdict::code, SECANT_UNCHECKED)));
        for (size_t i = 0; i < count; ++i) {
            const std::string found = hex({&signatures[i * size], size});
            EXPECT_TRUE(found == hex(Blob(size)) || (i != item && found == hex({&right[i * size], size}))) << i;
        }
        EXPECT_EQ(sign(gpu, GetParam().sign_unverified), SECANT_DEVICE_FAILED);
    }
}

TEST_P(MiscomputedSignature, IsGivenOutByTheCallThatDoesNotVerify) {
    const Context gpu = gpu_that_miscomputes(GetParam().sign_unverified, 2, 40);
    EXPECT_EQ(sign(gpu, GetParam().sign_unverified), SECANT_OK);
    right[2 * size + 40] ^= 1;
    EXPECT_EQ(signatures, right);
}

TEST(MiscomputedClaim, FailsTheCheckOfItsSignature) {
    constexpr size_t claims_argument = 4, claim_bytes = 160;
    Random random(3);
    const Blob messages = random_bytes(random, 32 * count), secrets = random_bytes(random, 32 * count);
    // In the key, the message, the nonce's y but not its parity, and 1/s.
    for (const size_t byte : {5, 70, 101, 133}) {
        const Context gpu("cuda", 2 << 20);
        std::vector<Bytes<65>> signatures(count);
        const auto sign = [&] {
            return ecdsa_sign(gpu, {messages.data(), count, 32}, {secrets.data(), count, 32}, signatures);
        };
        EXPECT_TRUE(all_valid(sign()));
        secant_simulation_miscompute("sign_ecdsa", 2 * claim_bytes + byte, 1, claims_argument);
        EXPECT_THAT(sign, fails(SECANT_DEVICE_FAILED, "failed its check")) << byte;
    }
}

// The simulated GPU has two multiprocessors, so this many go in long chunks.
TEST(LongSigningChunks, GiveTheSignaturesOfTheCpu) {
    constexpr size_t many = 5200;
    Random random(2);
    const Blob messages = random_bytes(random, 32 * many), secrets = random_bytes(random, 32 * many);
    const auto signed_on = [&](const Context& context) {
        std::vector<Bytes<65>> signatures(many);
        EXPECT_TRUE(
            all_valid(ecdsa_sign(context, {messages.data(), many, 32}, {secrets.data(), many, 32}, signatures)));
        return signatures;
    };
    EXPECT_TRUE(signed_on(Context("cuda")) == signed_on(Context("cpu")));
}

INSTANTIATE_TEST_SUITE_P(Of, MiscomputedSignature,
                         testing::Values(Scheme{"sign_ecdsa", 65, secant_ecdsa_sign, secant_ecdsa_sign_unverified},
                                         Scheme{"sign_schnorr", 64, secant_schnorr_sign,
                                                secant_schnorr_sign_unverified}),
                         [](const auto& test) { return test.param.kernel; });

}  // namespace
}  // namespace secant::test
