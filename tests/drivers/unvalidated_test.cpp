// The HIP and Metal back ends, on mock runtimes that run their kernels on the host.
#include <gmock/gmock.h>

#include "support/environment.hpp"
#include "support/process.hpp"

namespace secant::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;

/// The parameter is a device. HIP's is the second GPU, so that it is not the thread's current one.
class Unvalidated : public testing::TestWithParam<std::string> {
protected:
    void SetUp() override {
        SKIP_UNLESS(!is_hip || std::filesystem::exists(built_file("lib/libmock_hip.so")),
                    "HIP's headers are not installed");
        for (const char* name : {"libamdhip64.so.7", "libhiprtc.so.7"})
            std::filesystem::create_symlink(built_file("lib/libmock_hip.so"), folder.path / name);
        folder.write("libcuda.so.1", "");
        folder.write("libOpenCL.so.1", "");
    }

    [[nodiscard]] std::string variables() const {
        return "LD_LIBRARY_PATH=" + quote(folder.path) + " SECANT_METAL=" + quote(built_file("lib/libmock_metal.so")) +
               " SECANT_CACHE=" + quote(folder.path / "cache") + " MOCK_LOG=" + quote(folder.path / "log") + " ";
    }

    [[nodiscard]] Outcome named(const std::string& arguments, const std::string& more = "",
                                const std::string& input = "") const {
        return command(arguments + " --device " + GetParam(), input, variables() + more);
    }

    [[nodiscard]] size_t compilations() const { return std::ranges::count(read_file(folder.path / "log"), '\n'); }

    static void expect_device_error(const Outcome& outcome, const testing::Matcher<std::string>& message) {
        EXPECT_EQ(outcome.status, 3);
        EXPECT_THAT(outcome.err, message);
    }

    const bool is_hip = GetParam().starts_with("hip");
    const TemporaryFolder folder;
};

TEST_P(Unvalidated, IsListedAsSuchAndRunsOnlyWhenNamed) {
    EXPECT_THAT(command("devices", "", variables()).out,
                AllOf(ContainsRegex(std::string(is_hip ? "hip" : "metal") +
                                    " +unavailable: [^\n]*only when it is named\n +unvalidated"),
                      HasSubstr("default: cpu")));
    expect_device_error(command("devices --device gpu", "", variables()), HasSubstr("no GPU can be used"));
    EXPECT_EQ(compilations(), 0);
    const Outcome outcome = named("devices");
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.out, AllOf(ContainsRegex(GetParam() + " +Mock [^\n]*used only when named\n +unvalidated"),
                                   HasSubstr("default: " + GetParam())));
}

TEST_P(Unvalidated, PassesTheTestsOfEveryBackEnd) {
    for (const auto& [program, filter, test] :
         {std::array{"test_device", "On/*", "DeviceTest.HasBarriersSharedMemoryAndAtomics"},
          std::array{"test_runtime", "On/PipelineTest.*:On/WipeTest.*:On/MemoryPoolTest.*",
                     "PipelineTest.ReportsAFullDeviceAndThenWorksAgain"}}) {
        const Outcome outcome = shell(variables() + "SECANT_TEST_DEVICES=" + GetParam() + " " +
                                      quote(built_file("test-bin") / program) + " --gtest_filter=" + quote(filter));
        EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
        EXPECT_THAT(outcome.out, HasSubstr(std::string("OK ] On/") + test + "/" + identifier(GetParam())));
    }
}

TEST_P(Unvalidated, TransformsAsTheCpuDoes) {
    std::string table = "value\n";
    for (int i = 0; i < 2048; ++i) table += std::to_string(i * i) + "\n";
    const Outcome outcome = named("ntt --curve bn254 -", "", table);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_TRUE(outcome.out == command("ntt --curve bn254 --device cpu -", table).out);
}

TEST_P(Unvalidated, IsRefusedBeforeAnyWorkIfItsCompilerIsFaulty) {
    // `verify` has no rows here, and so would load no kernel of its own.
    expect_device_error(named("verify ecdsa -", "MOCK_EDIT='s/(u64)a . b + c + .carry/& % 0x80000000U/'",
                              "message,public key,signature\n"),
                        AllOf(HasSubstr("is refused"), HasSubstr("known-answer check of the arithmetic")));
    expect_device_error(named("devices", "MOCK_EDIT='s/^    group_barrier();//'"), HasSubstr("check of barriers"));
    expect_device_error(named("devices", "MOCK_EDIT='s/u32 received/u33 received/'"),
                        AllOf(HasSubstr("could not compile"), HasSubstr("u33")));
}

TEST_P(Unvalidated, SaysWhenMemoryRunsOut) {
    expect_device_error(named("ntt --curve bn254 -", "MOCK_FULL=1", "value\n1\n2\n"),
                        HasSubstr(is_hip ? "hipMalloc failed: the GPU is full" : "Metal could not allocate"));
}

INSTANTIATE_TEST_SUITE_P(On, Unvalidated, testing::Values("hip:1", "metal:0"),
                         [](const auto& test) { return identifier(test.param); });

using Hip = Unvalidated;

TEST_P(Hip, CompilesOnceForEachArchitecture) {
    for (int i = 0; i < 2; ++i) EXPECT_THAT(named("devices").out, HasSubstr("HIP 7.1.123, gfx90a:xnack-;"));
    EXPECT_EQ(compilations(), 1);
    EXPECT_THAT(command("devices", "", variables() + "SECANT_DEVICE=hip").out, HasSubstr("HIP 7.1.123, gfx1030;"));
    EXPECT_EQ(compilations(), 2);
}

TEST_P(Hip, AFaultThatOnlyLargeBatchesMeetFailsTheAudit) {
    const std::string audit = "audit ntt --curve bn254 --size 512";
    EXPECT_EQ(named(audit).status, 0);
    const Outcome outcome = named(audit, "MOCK_DAMAGE=500000");
    EXPECT_EQ(outcome.status, 1) << outcome.out;
    EXPECT_THAT(outcome.out,
                AllOf(HasSubstr("against the CPU: byte 262144 of 524288 is wrong"), HasSubstr("0 passed, 1 failed")));
}

INSTANTIATE_TEST_SUITE_P(On, Hip, testing::Values("hip:1"));

using Metal = Unvalidated;

TEST_P(Metal, SaysWhatAGpuLacksAndWhyALaunchFailed) {
    expect_device_error(named("devices", "MOCK_OLD=1"), HasSubstr("Mock GPU does not have Metal 3"));
    expect_device_error(named("devices", "MOCK_HANG=1"), HasSubstr("a Metal kernel failed: the GPU hung"));
}

INSTANTIATE_TEST_SUITE_P(On, Metal, testing::Values("metal:0"));

}  // namespace
}  // namespace secant::test
