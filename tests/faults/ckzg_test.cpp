// libckzg on a GPU that fails.
#include "ckzg.h"

#include <gtest/gtest.h>

#include <cstring>
#include <future>

#include "faults/simulation.hpp"
#include "support/environment.hpp"

// c-kzg has a Blob of its own, so this is outside the tests' namespace.
namespace {

using namespace secant::test;

class CkzgFault : public testing::Test {
protected:
    void SetUp() override { SKIP_UNLESS(exists(path), "the mainnet setup is missing"); }
    void TearDown() override {
        secant_simulation_arm(Fault::none);
        free_trusted_setup(&settings);
        release_last_trusted_setup();
        secant_simulation_limit({});
        unsetenv("SECANT_DEVICE");
    }

    /// Makes a commitment and a proof on the GPU, and then breaks it for good.
    void load_and_break(const char* device) {
        setenv("SECANT_DEVICE", device, 1);
        secant_simulation_limit({.memory = 24 << 20});  // which keeps the table quick to make
        const std::unique_ptr<FILE, int (*)(FILE*)> file(std::fopen(path.c_str(), "r"), std::fclose);
        ASSERT_EQ(load_trusted_setup_file(&settings, file.get(), 0), C_KZG_OK);
        blob->bytes[31] = 1;
        ASSERT_EQ(blob_to_kzg_commitment(&commitment, blob.get(), &settings), C_KZG_OK);
        ASSERT_EQ(compute_kzg_proof(&proof, &y, blob.get(), &z, &settings), C_KZG_OK);
        secant_simulation_forget(1);
        secant_simulation_arm(Fault::lasting);
    }

    [[nodiscard]] bool tells_proofs_apart() const {
        bool right = false, wrong = true;
        return verify_kzg_proof(&right, &commitment, &z, &y, &proof, &settings) == C_KZG_OK &&
               verify_kzg_proof(&wrong, &commitment, &z, &z, &proof, &settings) == C_KZG_OK && right && !wrong;
    }

    [[nodiscard]] std::string device() const {
        std::array<char, 16> id{};
        return trusted_setup_device(id.data(), id.size(), &settings) == C_KZG_OK ? id.data() : "";
    }

    const std::filesystem::path path = mainnet_setup();
    KZGSettings settings{};
    std::unique_ptr<Blob> blob = std::make_unique<Blob>();
    KZGCommitment commitment{}, again{};
    KZGProof proof{};
    Bytes32 z{{1}}, y{};
};

TEST_F(CkzgFault, VerifyingAProofNeedsNoGpuEvenIfOneWasNamed) {
    ASSERT_NO_FATAL_FAILURE(load_and_break("cuda"));
    const size_t faults = secant_simulation_state().faults;
    EXPECT_TRUE(tells_proofs_apart());
    EXPECT_EQ(secant_simulation_state().faults, faults);
    EXPECT_EQ(blob_to_kzg_commitment(&again, blob.get(), &settings), C_KZG_ERROR);
    EXPECT_TRUE(tells_proofs_apart());
}

TEST_F(CkzgFault, ASetupThatIsLoadedAgainIsSharedUnlessItHasFailed) {
    ASSERT_NO_FATAL_FAILURE(load_and_break("cuda"));
    const auto load_again = [&] {
        free_trusted_setup(&settings);
        const std::unique_ptr<FILE, int (*)(FILE*)> file(std::fopen(path.c_str(), "r"), std::fclose);
        return load_trusted_setup_file(&settings, file.get(), 0);
    };
    const size_t faults = secant_simulation_state().faults;
    EXPECT_EQ(load_again(), C_KZG_OK);
    EXPECT_EQ(secant_simulation_state().faults, faults) << "it asked something of the GPU";
    EXPECT_TRUE(tells_proofs_apart());

    EXPECT_EQ(blob_to_kzg_commitment(&again, blob.get(), &settings), C_KZG_ERROR);
    EXPECT_EQ(load_again(), C_KZG_ERROR) << "it did not try the GPU anew";
    EXPECT_EQ(secant_simulation_state().objects, 0);
}

TEST_F(CkzgFault, TheLastSetupStaysUntilItIsReleased) {
    ASSERT_NO_FATAL_FAILURE(load_and_break("cuda"));
    secant_simulation_arm(Fault::none);
    free_trusted_setup(&settings);
    EXPECT_GT(secant_simulation_state().objects, 0);
    EXPECT_EQ(release_last_trusted_setup(), C_KZG_OK);
    EXPECT_EQ(secant_simulation_state().objects, 0);
}

TEST_F(CkzgFault, OtherCallsGoOnWhileTheCpuTakesOver) {
    ASSERT_NO_FATAL_FAILURE(load_and_break(""));
    EXPECT_EQ(device(), "cuda:0");
    // The thread that moves the setup reports that before it is done, and is held there.
    std::future<bool> other;
    bool went_on = false;
    std::function<void()> on_report = [&] {
        if (other.valid()) return;
        other = std::async(std::launch::async, [&] { return tells_proofs_apart(); });
        went_on = other.wait_for(std::chrono::minutes(1)) == std::future_status::ready;
    };
    const auto write = [](void* call, const char*, size_t size) {
        (*static_cast<std::function<void()>*>(call))();
        return static_cast<ssize_t>(size);
    };
    FILE* const usual = std::exchange(stderr, fopencookie(&on_report, "w", {nullptr, write, nullptr, nullptr}));
    std::setvbuf(stderr, nullptr, _IONBF, 0);
    const C_KZG_RET code = blob_to_kzg_commitment(&again, blob.get(), &settings);
    std::fclose(std::exchange(stderr, usual));

    EXPECT_EQ(code, C_KZG_OK);
    EXPECT_EQ(std::memcmp(&again, &commitment, sizeof again), 0);
    EXPECT_EQ(device(), "cpu");
    ASSERT_TRUE(went_on);
    EXPECT_TRUE(other.get());
}

}  // namespace
