// The command as a process: its device, its options, what its parent leaves it, and its benchmark.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "drivers/library_folder.hpp"
#include "protocols/kzg/fk20/compressing_curve.hpp"
#include "support/refusal.hpp"

namespace secant::test {
namespace {

using testing::HasSubstr;

const std::string values = "value\n5\n3\n", transformed = "value\n0x8\n0x2\n", small = "the job is too small for a GPU";

TEST(DefaultDevice, IsTheCpuForASmallJobUnlessOneIsNamed) {
    const LibraryFolder drivers;
    SKIP_UNLESS(drivers.install_mock_opencl(), "there is no OpenCL device");
    // One core, so that the same jobs are small on any machine. The GPU fails, which shows that it was taken.
    const std::string before =
        "MOCK_SMALL_GPU=1 MOCK_LAUNCHES_FAIL=1 " + drivers.variable() + " taskset -c " + std::to_string(sched_getcpu());
    const std::string row = std::string(64, '1') + ",02" + std::string(64, '1') + "," + std::string(128, '1') + "\n";
    const auto verify = [&](size_t rows, bool piped, const std::string& options = "") {
        std::string table = "message,public key,signature\n";
        for (size_t i = 0; i < rows; ++i) table += row;
        return command("verify ecdsa -" + options, table, (piped ? "cat | " : "") + before);
    };
    for (const bool piped : {false, true}) {
        EXPECT_THAT(verify(5000, piped).err, HasSubstr(small));
        EXPECT_EQ(verify(10000, piped).status, 3);
    }
    EXPECT_EQ(verify(1, false, " --device gpu").status, 3);
    EXPECT_EQ(command("ntt --curve bn254 -", values, "SECANT_DEVICE=gpu " + before).status, 3);
    EXPECT_THAT(verify(1, false, " --device cpu").err, testing::EndsWith(" on cpu\n"));
    EXPECT_THAT(command("ntt --curve bn254 -", values, before).err, HasSubstr(small));
    EXPECT_THAT(command("msm --curve bn254 -", "scalar,x,y\n1,1,2\n", before).err, HasSubstr(small));
}

TEST(Options, NeverNameAnInputAsTheOutputOrTakeABadSetup) {
    const CompressingCurve curve("bls12-381");
    const TemporaryFolder folder;
    const auto setup = [&](const char* name, int first, int others) {
        const Blob points =
            curve.times_generator(first) + curve.times_generator(others) + curve.times_generator(others);
        return "fk20 --cell-size 1 --setup " + folder.write(name, {points.begin(), points.end()}) + " ";
    };
    const std::string rows = folder.write("rows", std::string(64, '\0')),
                      good = setup("setup", 1, 1) + rows + " --out ";
    std::filesystem::create_hard_link(folder.path / "rows", folder.path / "link");
    for (const char* name : {"setup", "rows", "link"})
        expect_refused(good + quote(folder.path / name), "", "over this input");
    expect_refused("ntt --curve bn254 " + rows + " >>" + rows, "", "written into this input");
    EXPECT_EQ(read_file(folder.path / "rows"), std::string(64, '\0'));
    expect_refused(good + "''", "", "--out: its value is empty");
    for (const int point : {0, 5})
        expect_refused(setup("other", point, point) + rows + " --out -", "", "must be the generator");
}

TEST(Parent, MayCloseStandardErrorOrIgnoreItsChildren) {
    const Outcome closed = command("ntt --curve bn254 - 2>&-", values);
    EXPECT_EQ(closed.out, transformed);
    EXPECT_EQ(closed.status, 0);
    // A curve file's kernels are made by a compiler, which must be waited for.
    const Outcome ignoring = command("ntt - --curve " + quote(SECANT_EXAMPLES "/../tests/curves/toy_even.toml"),
                                     "value\n9\n5\n", "SECANT_CACHE= env --ignore-signal=CHLD");
    EXPECT_EQ(ignoring.out, "value\n0x1\n0x4\n") << ignoring.err;
}

TEST(LongTable, ThatFillsTheMemoryIsRefusedInWords) {
    const Outcome outcome = command("ntt --curve bls12-381 -", "", "ulimit -v 400000; (echo value; yes 1) |");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("the host is out of memory"));
}

TEST(Messages, EscapeControlCharacters) {
    const TemporaryFolder folder;
    expect_refused("gen --target cpp --curve " + folder.write("c.toml", R"("\u001b[2J\nb" = "1")"), "",
                   R"(\x1b[2J\x0ab)");
}

TEST(Refusal, DoesNotWaitForAPipeThatStaysOpen) {
    const TemporaryFolder folder;
    const std::string pipe = quote(folder.path / "pipe");
    // The shell holds the pipe open, and the bad row is in the first chunk.
    const Outcome outcome = command(
        "--device cpu ntt --curve bn254 " + pipe, "",
        "mkfifo " + pipe + "; exec 3<>" + pipe + "; (echo value; echo x; yes 1 | head -n 600000) >&3 & timeout 60");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("pipe:2: row 1"));
}

TEST(Bench, TimesTheCommandAsAProcess) {
    const TemporaryFolder folder;
    const Outcome outcome =
        command("bench command-ecdsa command-ntt command-memory --device cpu --size 300 --samples 1 --json", "",
                "TMPDIR=" + quote(folder.path));
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_TRUE(is_empty(folder.path));
    const auto report = nlohmann::json::parse(outcome.out);
    std::map<std::string, nlohmann::json> results;
    for (const auto& result : report["results"]) results[result["job"]] = result;
    const auto seconds = [&](const char* job) { return results.at(job)["with_transfers"]["median_seconds"]; };
    EXPECT_LT(seconds("command-ecdsa: device open"), seconds("command-ecdsa"));
    EXPECT_EQ(results["command-ecdsa"]["ran_on"], "cpu");
    EXPECT_EQ(results["command-ntt"]["size"], 256);
    EXPECT_GT(results["command-memory"]["host_memory"], 1 << 20);
}

}  // namespace
}  // namespace secant::test
