// What the built files need from a machine, and what they bring to a program.
#include <gmock/gmock.h>

#include <sstream>

#include "support/environment.hpp"
#include "support/process.hpp"

namespace secant::test {
namespace {

std::vector<std::string> lines_of(const std::string& command) {
    const Outcome outcome = shell(command);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    std::istringstream text(outcome.out);
    std::vector<std::string> lines;
    for (std::string line; std::getline(text, line);) lines.push_back(line);
    EXPECT_FALSE(lines.empty()) << command;
    return lines;
}

TEST(Linking, OnlyDocumentedNamesAreExported) {
    const auto exported =
        lines_of("nm --dynamic --defined-only --just-symbols " + quote(built_file("lib/libsecant.so")));
    EXPECT_THAT(exported, testing::Each(testing::StartsWith("secant_")));
    EXPECT_THAT(lines_of("nm --extern-only --defined-only --just-symbols " + quote(built_file("lib/libsecant.a"))),
                testing::UnorderedElementsAreArray(exported));
}

TEST(Linking, NothingIsNeededButTheCAndCppRuntimes) {
    for (const char* file : {"lib/libsecant.so", "bin/secant"})
        EXPECT_THAT(lines_of("objdump -p " + quote(built_file(file)) + " | grep NEEDED"),
                    testing::Each(testing::ContainsRegex(
                        " (lib(c|m|dl|pthread|gcc_s|stdc\\+\\+|secant|[a-z]*san)\\.so|ld-linux)")));
}

using Neighbours = testing::TestWithParam<std::string>;

TEST_P(Neighbours, ShareAProgramStaticallyAndDynamically) {
    const BackendScope backend(GetParam());
    for (const char* program : {"test-bin/neighbours_secant", "test-bin/neighbours_secant_static"}) {
        const Outcome outcome = shell(quote(built_file(program)) + " " + backend.selector());
        EXPECT_EQ(outcome.status, 0) << program << ": " << outcome.err;
    }
}

ON_EVERY_BACKEND(Neighbours);

#ifdef __x86_64__
TEST(OldCpu, RunsWithoutAdxOrAnyOtherExtension) {
    SKIP_UNLESS(shell("command -v qemu-x86_64").status == 0, "qemu-user is not installed");
    const std::string work = "--device cpu bench ecdsa schnorr recover --size 8 --samples 1 --no-peers",
                      baseline = "qemu-x86_64 -cpu qemu64";
    const Outcome outcome = command(work, "", baseline);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.out, testing::HasSubstr("portable C"));
    EXPECT_THAT(command(work, "", "ulimit -c 0; SECANT_CPU=adx " + baseline).err,
                testing::HasSubstr("Illegal instruction"));
}
#endif

}  // namespace
}  // namespace secant::test
