// How the command must refuse bad input.
#pragma once

#include <gmock/gmock.h>

#include "support/process.hpp"

namespace secant::test {

inline void expect_refused(const std::string& arguments, const std::string& input, const std::string& cause) {
    SCOPED_TRACE(arguments);
    const Outcome outcome = command("--device cpu " + arguments, input);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, testing::HasSubstr(cause));
    EXPECT_LT(outcome.err.size(), 1000);
    EXPECT_EQ(outcome.out, "");
}

}  // namespace secant::test
