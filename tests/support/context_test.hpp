// The base of suites that use the public interface on every back end.
#pragma once

#include "secant/secant.hpp"
#include "support/environment.hpp"
#include "support/numbers.hpp"

namespace secant::test {

class ContextTest : public testing::TestWithParam<std::string> {
protected:
    static Context open(size_t memory_cap = 0) { return Context(BackendScope(GetParam()).selector(), memory_cap); }

    Context context = open();
    Random random{1};
};

/// For slow suites, whose kernels others run on the CPU without assembly.
inline std::vector<std::string> backends_but_portable() {
    std::vector<std::string> names = backends();
    std::erase(names, "cpu-portable");
    return names;
}

#define ON_EVERY_DEVICE(Suite)                                                                    \
    INSTANTIATE_TEST_SUITE_P(On, Suite, testing::ValuesIn(secant::test::backends_but_portable()), \
                             [](const auto& test) { return secant::test::identifier(test.param); })

}  // namespace secant::test
