// The files that subcommands write. "-" is standard output. A regular file is replaced whole, or left as it was.
#pragma once

#include <span>
#include <string>

namespace secant::cli {

struct OutputFile {
    std::string path;
    std::string_view content;
};

/// None takes its place until all have been written.
void write_outputs(std::span<const OutputFile> outputs);

void write_output(const std::string& path, std::string_view content);

}  // namespace secant::cli
