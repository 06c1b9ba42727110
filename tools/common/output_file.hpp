#pragma once

#include <string>

namespace secant::cli {

/// "-" is standard output. A regular file is replaced whole, or left as it was.
void write_output(const std::string& path, std::string_view content);

}  // namespace secant::cli
