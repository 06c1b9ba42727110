// The kernel files of src/, as the library carries them.
#pragma once

#include <string>

namespace secant::codegen {

/// A FileReader. Refuses a path that is not one of them.
std::string read_kernel_file(const std::string& path);

}  // namespace secant::codegen
