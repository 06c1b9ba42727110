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

}  // namespace secant::test
