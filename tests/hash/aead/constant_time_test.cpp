#include "support/environment.hpp"
#include "support/process.hpp"

namespace secant::test {
namespace {

TEST(AeadUnderValgrind, OnlyThePlantedComparisonDependsOnASecret) {
    SKIP_UNLESS(shell("command -v valgrind").status == 0, "valgrind is not installed");
    const Outcome outcome = shell("valgrind --quiet " + quote(built_file("test-bin/undefined_aead_keys")));
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_EQ(outcome.out,
              "seal: 0 secret\nopen: 0 secret\nseal: 0 secret\nopen: 0 secret\n"
              "encrypt: 0 secret\ndecrypt: 0 secret\nplanted: 1 public\n")
        << outcome.err;
}

}  // namespace
}  // namespace secant::test
