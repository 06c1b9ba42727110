// One of several modules that are built from the same kernel file. secant_test_modules() prints lists of them.
#pragma once

#include <ostream>

#include "device/module.hpp"
#include "support/environment.hpp"

namespace secant::test {

struct ModuleCase {
    const device::ModuleImage* image;
    const char* description;  ///< the prime, or the text of the curve file

    friend std::ostream& operator<<(std::ostream& out, const ModuleCase& module) { return out << module.image->name; }
};

inline std::string module_case_name(const testing::TestParamInfo<std::tuple<std::string, ModuleCase>>& test) {
    return identifier(std::get<0>(test.param)) + "_" + std::string(std::get<1>(test.param).image->name);
}

}  // namespace secant::test
