// Matches the errors of the C++ interface.
#pragma once

#include <gmock/gmock.h>

#include "secant/context.hpp"

namespace secant::test {

inline auto fails(secant_status status, const std::string& words) {
    return testing::Throws<Error>(testing::AllOf(testing::Property(&Error::status, status),
                                                 testing::Property(&Error::what, testing::HasSubstr(words))));
}

}  // namespace secant::test
