// How the command ends.
#pragma once

#include <stdexcept>

namespace secant::cli {

enum class Exit { ok = 0, bad_item = 1, bad_input = 2, device = 3 };

/// Bad usage, or a file that cannot be read as what it should be.
struct InputError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

}  // namespace secant::cli
