// The command on machines whose drivers are missing, old or faulty.
#include <gmock/gmock.h>

#include "drivers/library_folder.hpp"

namespace secant::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

const std::string table = "message,public key,signature\n";
const std::string small_job = " bench ecdsa --size 3 --samples 1 --no-peers";

class Drivers : public testing::Test, protected LibraryFolder {
protected:
    [[nodiscard]] Outcome run(const std::string& arguments, const std::string& variables = "") const {
        return command(arguments, table, variables + " " + variable());
    }

    static void expect_device_error(const Outcome& outcome, const testing::Matcher<std::string>& message) {
        EXPECT_EQ(outcome.status, 3);
        EXPECT_THAT(outcome.err, message);
    }
};

TEST_F(Drivers, WithoutAnyTheCpuWorksAndAskingForAGpuIsAnError) {
    EXPECT_THAT(run("devices").out, AllOf(HasSubstr("cuda      unavailable: no driver"),
                                          HasSubstr("opencl    unavailable: no driver"), HasSubstr("default: cpu")));
    EXPECT_EQ(run(small_job).status, 0);
    for (const std::string device : {"cuda", "opencl", "gpu"}) {
        expect_device_error(run("verify ecdsa - --device " + device), HasSubstr("no driver"));
        expect_device_error(run("verify ecdsa -", "SECANT_DEVICE=" + device), HasSubstr("SECANT_DEVICE"));
    }
    EXPECT_EQ(run("--device cpu verify ecdsa -", "SECANT_DEVICE=cuda").status, 0);
}

TEST_F(Drivers, AGpuWithoutKernelsIsRefusedByName) {
    install("libcuda.so.1", built_file("lib/libmock_cuda.so"));
    const std::string old_gpu = "MOCK_CAPABILITY=3 MOCK_VERSION=99000",
                      old_driver = "MOCK_CAPABILITY=9 MOCK_VERSION=9010";
    EXPECT_THAT(run("devices", old_gpu).out, HasSubstr("default: cpu"));
    if (SECANT_CUDA_VERSION == 0)
        return expect_device_error(run("verify ecdsa - --device cuda", old_gpu),
                                   HasSubstr("this build has no CUDA kernels"));
    expect_device_error(run("verify ecdsa - --device cuda", old_gpu),
                        HasSubstr("Mock GPU has compute capability 3.0, and this build supports"));
    expect_device_error(run("verify ecdsa - --device cuda", old_driver),
                        HasSubstr("the driver of Mock GPU supports CUDA 9.1"));
}

TEST_F(Drivers, AGpuThatIsNotUsedIsReportedOnceUnlessTheCpuWasNamed) {
    EXPECT_EQ(run(small_job).err, "");
    install("libcuda.so.1", built_file("lib/libmock_cuda.so"));
    const std::string old_driver = "MOCK_CAPABILITY=9 MOCK_VERSION=9010";
    EXPECT_THAT(run(small_job, old_driver).err,
                testing::MatchesRegex("secant: the CPU is used, though there is a GPU .cuda:0: [^\n]*CUDA[^\n]*\n"));
    EXPECT_EQ(run(small_job, old_driver + " SECANT_DEVICE=cpu").err, "");
}

TEST_F(Drivers, AFailingGpuIsAnErrorThatSaysWhy) {
    if (SECANT_CUDA_VERSION == 0) GTEST_SKIP() << "this build has no CUDA kernels";
    install("libcuda.so.1", built_file("lib/libmock_cuda.so"));
    expect_device_error(run(small_job, "MOCK_CAPABILITY=9 MOCK_VERSION=99000"),
                        HasSubstr("failed: the GPU fell off the bus"));
    EXPECT_THAT(run("devices", "MOCK_CAPABILITY=9 MOCK_VERSION=99000").out,
                testing::ContainsRegex("cuda:0 +unavailable: .* failed: the GPU fell off the bus"));
}

TEST_F(Drivers, EmptyAndFailingOpenclPlatformsAreSkipped) {
    SKIP_UNLESS(install_mock_opencl(), "there is no OpenCL device");
    const Outcome outcome = run("--device opencl:0" + small_job);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
}

TEST_F(Drivers, AnAbortedOpenclCommandAndABigEndianDeviceAreErrors) {
    SKIP_UNLESS(install_mock_opencl(), "there is no OpenCL device");
    expect_device_error(run("--device opencl:0" + small_job, "MOCK_ABORTED=1"), HasSubstr("complete a command"));
    expect_device_error(run("--device opencl:0" + small_job, "MOCK_BIG_ENDIAN=1"), HasSubstr("is big-endian"));
}

TEST_F(Drivers, OpenclsLargestAllocationIsRespected) {
    SKIP_UNLESS(install_mock_opencl(), "there is no OpenCL device");
    // A GPU's table for signatures would have 32 MiB.
    const Outcome outcome = run("--device opencl:0" + small_job, "MOCK_SMALL_GPU=1 MOCK_SMALL_BUFFERS=1 SECANT_CACHE=");
    EXPECT_EQ(outcome.status, 0) << outcome.err;
}

TEST_F(Drivers, OpenclQueuesWriteABufferInTurn) {
    SKIP_UNLESS(install_mock_opencl(), "there is no OpenCL device");
    const Outcome outcome =
        shell(variable() + " MOCK_ORDERED_UPLOADS=1 SECANT_TEST_DEVICES=opencl:0 " +
              quote(built_file("test-bin/test_device")) + " --gtest_filter=*TwoStreamsFillOneBuffer*");
    EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
    EXPECT_THAT(outcome.err, HasSubstr("an upload waits for another queue's"));
}

TEST_F(Drivers, ADeviceThatMiscompilesIsRefused) {
    SKIP_UNLESS(install_mock_opencl(), "there is no OpenCL device");
    expect_device_error(run("--device opencl:0" + small_job, "MOCK_MISCOMPILE=1 SECANT_CACHE="),
                        AllOf(HasSubstr("is refused"), HasSubstr("known-answer check")));
    expect_device_error(run("devices --device opencl:0", "MOCK_MISCOMPILE=1 SECANT_CACHE="),
                        HasSubstr("is refused: it failed the known-answer check of the arithmetic"));
}

}  // namespace
}  // namespace secant::test
