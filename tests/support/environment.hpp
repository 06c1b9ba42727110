// What the tests find around them: back ends, data and the built programs.
#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace secant::test {

/// Skips the test, visibly. Where SECANT_TEST_NO_SKIP is set, as in CI, that is a failure.
#define SKIP_UNLESS(condition, reason)                                               \
    if (!(condition)) {                                                              \
        if (std::getenv("SECANT_TEST_NO_SKIP") != nullptr) GTEST_FAIL() << (reason); \
        GTEST_SKIP() << (reason);                                                    \
    }                                                                                \
    static_assert(true)

/// Every usable device, and "cpu-portable" for the CPU without assembly. SECANT_TEST_DEVICES, a list with commas,
/// overrides that, and may have "cpu-" before any value of SECANT_CPU.
std::vector<std::string> backends();

/// While it lives, `selector()` opens the back end.
class BackendScope {
public:
    explicit BackendScope(const std::string& backend);
    BackendScope(const BackendScope&) = delete;
    BackendScope& operator=(const BackendScope&) = delete;
    ~BackendScope();
    [[nodiscard]] const std::string& selector() const { return selector_; }

private:
    std::string selector_;
    bool chooses_;
};

/// Runs round 0, and then further rounds until SECANT_TEST_SECONDS have passed or one fails.
void in_rounds(const std::function<void(size_t round)>& run);

/// A text made fit for a test's name.
std::string identifier(std::string text);

/// Runs a suite whose parameter is a back end on each of them.
#define ON_EVERY_BACKEND(Suite)                                                      \
    INSTANTIATE_TEST_SUITE_P(On, Suite, testing::ValuesIn(secant::test::backends()), \
                             [](const auto& test) { return secant::test::identifier(test.param); })

/// A file of the published vectors and samples: under SECANT_SHARED, or `shared` beside the source tree.
std::filesystem::path shared_file(const std::string& name);
/// The mainnet's KZG setup: the published file, or else the copy that the build took from PyPI.
std::filesystem::path mainnet_setup();
/// A file of the build folder, found from the running program.
std::filesystem::path built_file(const std::string& name);

std::string read_file(const std::filesystem::path& path);

}  // namespace secant::test
