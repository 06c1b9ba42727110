// What the library does to the host and the process around it, and what it puts up with from them.
#include <dlfcn.h>
#include <gmock/gmock.h>

#include <csignal>

#include "support/context_test.hpp"
#include "support/process.hpp"

namespace secant::test {
namespace {

using testing::HasSubstr;

class Host : public ContextTest {
protected:
    void expect_working() {
        const EcdsaSamples s(context, 300, 1);
        EXPECT_TRUE(all_valid(ecdsa_verify(context, s.messages, s.keys, s.signatures)));
    }

    const std::string bench = "--device " + GetParam() + " bench ecdsa --size 64 --no-peers --samples ";
};

TEST_P(Host, NothingIsWrittenWithoutACacheAndNoFolderNeedBeWritable) {
    const TemporaryFolder watched, drivers;
    const auto within = [&](const std::string& folder) {
        return "cd " + folder + " && HOME=" + folder + " TMPDIR=" + folder + " XDG_CACHE_HOME=" + folder +
               " POCL_CACHE_DIR=" + quote(drivers.path) + " CUDA_CACHE_PATH=" + quote(drivers.path);
    };
    const Outcome uncached = command(bench + "1", "", within(quote(watched.path)) + " SECANT_CACHE=");
    EXPECT_EQ(uncached.status, 0) << uncached.err;
    EXPECT_TRUE(is_empty(watched.path));
    const Outcome read_only = command(bench + "1", "", "unset SECANT_CACHE; " + within("/proc"));  // even for root
    EXPECT_EQ(read_only.status, 0) << read_only.err;
}

TEST_P(Host, TheDeathOfAnotherProcessOnTheDeviceBlocksNoCall) {
    expect_working();
    EXPECT_EQ(command(bench + "10000 --size 65536", "", "timeout --signal KILL 3").status, 128 + SIGKILL);
    expect_working();
}

TEST_P(Host, ACallLeavesTheThreadsCudaContextAsItWas) {
    void* driver = GetParam().starts_with("cuda") ? dlopen("libcuda.so.1", RTLD_NOW | RTLD_NOLOAD) : nullptr;
    if (driver == nullptr) GTEST_SKIP() << "it needs NVIDIA's driver";
    const auto call = [&](const char* name, auto... arguments) {
        ASSERT_EQ(reinterpret_cast<int (*)(decltype(arguments)...)>(dlsym(driver, name))(arguments...), 0) << name;
    };
    void *own = nullptr, *current = &own;
    expect_working();
    call("cuCtxGetCurrent", &current);
    EXPECT_EQ(current, nullptr);
    call("cuCtxCreate_v2", &own, 0U, 0);
    expect_working();
    call("cuCtxGetCurrent", &current);
    EXPECT_EQ(current, own);
    call("cuCtxDestroy_v2", own);
    dlclose(driver);
}

TEST_P(Host, AContextSaysWhichDeviceItHasAndWhy) {
    EXPECT_EQ(context.device().id, GetParam());
    EXPECT_THAT(context.reason(), HasSubstr("named by the caller"));
}

ON_EVERY_DEVICE(Host);

TEST(Linking, LoadingStartsNoThreadAndOpensNoDriver) {
    const Outcome outcome = shell("python3 - " + quote(built_file("lib/libsecant.so")), R"(
import ctypes, os, sys
ctypes.CDLL(sys.argv[1])
print(len(os.listdir("/proc/self/task")), "thread", open("/proc/self/maps").read()))");
    EXPECT_THAT(outcome.out, testing::AllOf(testing::StartsWith("1 thread"), HasSubstr("libsecant"))) << outcome.err;
    EXPECT_THAT(outcome.out, testing::Not(testing::ContainsRegex("libcuda|libOpenCL|libamdhip")));
}

}  // namespace
}  // namespace secant::test
