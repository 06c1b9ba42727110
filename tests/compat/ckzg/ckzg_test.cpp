// libckzg: the conformance driver, and what that leaves out.
#include "ckzg.h"

#include <gmock/gmock.h>
#include <openssl/sha.h>

#include "drivers/library_folder.hpp"
#include "support/context_test.hpp"

namespace secant::test {
namespace {

using testing::HasSubstr;

const std::string library = quote(built_file("lib/libckzg.so"));
const std::filesystem::path setup = mainnet_setup();

Outcome client(const std::string& variables, const std::string& set_later) {
    return shell(variables + " " + quote(built_file("test-bin/ckzg_client")) + " " + quote(setup) + " " + set_later);
}

/// Each thread's proofs verified, and the first blob's results are the same both times.
void expect_all_right(const Outcome& outcome) {
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.out, testing::MatchesRegex("(0 [0-9a-f]{8}\n){17}"));
    EXPECT_EQ(outcome.out.substr(0, 11), outcome.out.substr(11, 11));
    EXPECT_NE(outcome.out.substr(0, 11), outcome.out.substr(22, 11));
}

class Ckzg : public testing::TestWithParam<std::string> {
protected:
    void SetUp() override { SKIP_UNLESS(exists(setup), "the mainnet setup is missing"); }
};

TEST_P(Ckzg, PassesTheConformanceDriver) {
    SKIP_UNLESS(exists(shared_file("tools/conform/ckzg.py")), "the conformance driver is missing");
    const Outcome outcome =
        shell("SECANT_DEVICE=" + GetParam() + " python3 -B " + quote(shared_file("tools/conform/ckzg.py")) + " " +
              library + " " + quote(setup) + " " + quote(shared_file("vectors/kzg/reference-tests.tar.xz")));
    EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
    EXPECT_THAT(outcome.out, HasSubstr(" passed, 0 failed"));
}

TEST_P(Ckzg, SixteenThreadsWithSmallStacksShareASetup) {
    const Outcome outcome = client("SECANT_DEVICE=" + GetParam(), "UNUSED");
    expect_all_right(outcome);
    EXPECT_EQ(outcome.err, "");
}

/// The CPU and the GPUs. OpenCL on a CPU would take minutes.
std::vector<std::string> fast_devices() {
    std::vector<std::string> names;
    for (const DeviceInfo& device : list_devices())
        if ((device.is_gpu || device.id == "cpu") && std::ranges::count(backends(), device.id) != 0)
            names.push_back(device.id);
    return names;
}

INSTANTIATE_TEST_SUITE_P(On, Ckzg, testing::ValuesIn(fast_devices()),
                         [](const auto& test) { return identifier(test.param); });

/// With an OpenCL device that claims to be a GPU, as the only one.
class CkzgFailingGpu : public testing::Test {
protected:
    void SetUp() override {
        SKIP_UNLESS(exists(setup), "the mainnet setup is missing");
        if (std::ranges::count(backends(), "opencl:0") == 0) GTEST_SKIP() << "OpenCL is not among the tested devices";
        SKIP_UNLESS(folder_.install_mock_opencl(), "there is no OpenCL device");
    }

    [[nodiscard]] std::string variables() const { return "SECANT_CACHE= MOCK_SMALL_GPU=1 " + folder_.variable(); }

private:
    LibraryFolder folder_;
};

TEST_F(CkzgFailingGpu, TheCpuFinishesAndItIsReportedOnce) {
    const Outcome outcome = client(variables(), "MOCK_LAUNCHES_FAIL");
    expect_all_right(outcome);
    EXPECT_THAT(outcome.err, testing::MatchesRegex("libckzg: opencl:0 failed, so the CPU takes over: [^\n]*\n"));
}

TEST_F(CkzgFailingGpu, OneThatWasNamedIsAnErrorButNeverBadArguments) {
    const Outcome outcome = client("SECANT_DEVICE=opencl MOCK_LAUNCHES_FAIL=1 " + variables(), "UNUSED");
    EXPECT_EQ(outcome.status, C_KZG_ERROR);
    EXPECT_THAT(outcome.err, testing::Not(HasSubstr("takes over")));
}

TEST(CkzgChallenge, HashesEachDistinctCommitmentOnce) {
    const Big r = big("0x73eda753299d7d483339d80809a1d80553bda402fffe5bfeffffffff00000001");
    Random random(2);
    for (const std::vector<uint64_t>& owners : {std::vector<uint64_t>{0, 0, 1}, {0, 1, 0, 1}}) {
        const size_t count = owners.size();
        const Blob distinct = random_bytes(random, 96), cells = random_bytes(random, count * 2048),
                   proofs = random_bytes(random, count * 48);
        const std::vector<uint64_t> indices{5, 127, 0, 5};
        const std::string tag = "RCKZGCBATCH__V1_";
        Blob transcript = Blob(tag.begin(), tag.end()) + big_endian(4096, 8) + big_endian(64, 8) + big_endian(2, 8) +
                          big_endian(count, 8) + distinct;
        for (size_t i = 0; i < count; ++i)
            transcript = transcript + big_endian(owners[i], 8) + big_endian(indices[i], 8) +
                         Blob(&cells[i * 2048], &cells[i * 2048] + 2048) + Blob(&proofs[i * 48], &proofs[i * 48] + 48);
        Blob digest(32);
        SHA256(transcript.data(), transcript.size(), digest.data());

        fr_t challenge{};
        Bytes32 bytes{};
        ASSERT_EQ(
            compute_verify_cell_kzg_proof_batch_challenge(
                &challenge, reinterpret_cast<const Bytes48*>(distinct.data()), 2, owners.data(), indices.data(),
                reinterpret_cast<const Cell*>(cells.data()), reinterpret_cast<const Bytes48*>(proofs.data()), count),
            C_KZG_OK);
        bytes_from_bls_field(&bytes, &challenge);
        EXPECT_EQ(from_big_endian(bytes.bytes), from_big_endian(digest) % r);
    }
}

TEST(CkzgLibrary, SaysThatAFolderCannotBeRead) {
    const std::unique_ptr<FILE, int (*)(FILE*)> folder(std::fopen(".", "r"), std::fclose);
    KZGSettings settings;
    testing::internal::CaptureStderr();
    EXPECT_EQ(load_trusted_setup_file(&settings, folder.get(), 0), C_KZG_BADARGS);
    EXPECT_THAT(testing::internal::GetCapturedStderr(), HasSubstr("cannot be read"));
}

TEST(CkzgLibrary, ExportsItsNineteenFunctionsAlone) {
    const std::string exported = shell("nm --dynamic --defined-only --just-symbols " + library).out;
    EXPECT_EQ(std::ranges::count(exported, '\n'), 19) << exported;
}

}  // namespace
}  // namespace secant::test
