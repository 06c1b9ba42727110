// Input past the stated limits, and output that cannot be written.
#include <gmock/gmock.h>
#include <sys/resource.h>

#include <boost/algorithm/string/join.hpp>
#include <csignal>

#include "common/exit_status.hpp"
#include "common/output_file.hpp"
#include "support/environment.hpp"
#include "support/refusal.hpp"

namespace secant::test {
namespace {

namespace fs = std::filesystem;

std::string times(size_t count, const std::string& text) { return boost::join(std::vector(count, text), ""); }

TEST(Limits, OfJsonHoldInEachReader) {
    const TemporaryFolder folder;
    const std::string blob = folder.write("blob", std::string(131072, '\0'));
    for (const std::string& reader : std::vector<std::string>{"kzg verify -", "bench --merge -", "kzg prove -",
                                                              "kzg prove --setup /dev/stdin " + blob}) {
        expect_refused(reader,
                       R"({"data": [{"column": [], "index": )" + times(200000, "[") + times(200000, "]") + "}]}",
                       "line 1: lists and objects are nested deeper than the limit of 32");
        expect_refused(reader, "{\"proofs\": [],\n \"pr\\u006fofs\": []}",
                       "line 2: an object has two members named \"proofs\"");
    }
    expect_refused("kzg verify -", "[" + times(1 << 20, "0,") + "0]",
                   "more names and values than the limit of 1048576");
    expect_refused("kzg verify -", "[\"" + times(1 << 20, "00") + "\"]", "longer than the limit of 1 MiB");
    expect_refused("kzg verify -", R"({"a": {"b": "\"[:", "c": 1}, "b": 2})", "there is no list");
}

TEST(Limits, OfTomlHoldInEachReader) {
    const TemporaryFolder folder;
    const std::string keys = "\n" + times(30000, "a.") + "a = 1\n", values = "a = " + times(30000, "[");
    const auto gen = [&](const std::string& text) {
        return "gen --target cpp --curve " + folder.write("c.toml", text);
    };
    expect_refused(gen(keys), "", "line 2: a line may have at most 50 separate dots");
    expect_refused(gen(values), "", "nested value depth of 4");
    expect_refused(gen("# " + times(100, ".")), "", "the key 'p' is missing");
    expect_refused(gen("# caf\xe9\np\xef\xbb\xaf"), "",
                   "line 2: Error while parsing key-value pair: expected '=', saw '?'");
    expect_refused(gen("[*]"), "", "line 1: Error while parsing key");
    for (const std::string& text : {keys, values}) expect_refused("scan --keys - /dev/null", text, "this is not TOML");
}

TEST(Limits, OfTransactionsAndFilesAreNamed) {
    expect_refused("kzg verify -", "03fa100001" + times((1 << 20) + 1, "00"), "more than 1048576 items");
    expect_refused("kzg verify -", "[" + times(4096, "{},") + R"({"blob": ""}])", "4097 blobs, and the limit is 4096");
    const TemporaryFolder folder;
    const std::string path = folder.write("large", "");
    fs::resize_file(folder.path / "large", (256 << 20) + 1);
    expect_refused("kzg verify " + path, "", "more than the limit of 256 MiB");
}

TEST(Outputs, AClosedPipeAndAFullDiskAreReported) {
    const std::string program = quote(built_file("bin/secant")) + " --device cpu ";
    const Outcome outcome = shell("(" + program + "ntt --curve bn254 -; echo $? >&2) | head -c 1",
                                  "value\n7\n" + times((1 << 15) - 1, "0\n"));
    EXPECT_THAT(outcome.err, testing::EndsWith("Broken pipe\n2\n"));
    for (const std::string arguments : {"devices", "gen --curve bn254 --target cuda", "audit --list --json"})
        expect_refused(arguments + " >/dev/full", "", "No space left");
}

TEST(Outputs, AFileIsReplacedWholeOrLeftAsItWas) {
    const TemporaryFolder folder;
    const fs::path path = folder.path / "proofs", link = folder.path / "link";
    cli::write_output(path, "old");
    fs::permissions(path, fs::perms::owner_all);
    fs::create_symlink(path, link);

    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small{100, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    for (const fs::path& target : {path, folder.path / "new"})
        EXPECT_THROW(cli::write_output(target, std::string(101, 'x')), cli::InputError);
    setrlimit(RLIMIT_FSIZE, &usual);
    EXPECT_EQ(read_file(path), "old");
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path), {}), 2);

    cli::write_output(link, "new");
    EXPECT_EQ(read_file(path), "new");
    EXPECT_EQ(fs::status(path).permissions(), fs::perms::owner_all);
    EXPECT_THROW(cli::write_output("/dev/full", "x"), cli::InputError);
}

}  // namespace
}  // namespace secant::test
