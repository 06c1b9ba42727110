// What an audit is asked to do.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace secant::cli::audit {

struct Settings {
    std::vector<std::string> operations, curves;
    size_t size = 0;
    uint64_t seed = 1;
    bool json = false;
    bool list = false;
};

/// The built-in curves for which there are known answers.
std::vector<std::string> curve_names();

}  // namespace secant::cli::audit
