// Running programs as a user does.
#pragma once

#include <filesystem>
#include <string>

namespace secant::test {

/// A new folder that is removed with all in it.
class TemporaryFolder {
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    /// Returns the path, quoted for the shell.
    std::string write(const std::string& name, const std::string& content) const;

    std::filesystem::path path;
};

struct Outcome {
    int status;
    std::string out, err;
};

std::string quote(const std::filesystem::path& path);
Outcome shell(const std::string& command, const std::string& input = "");
/// Runs the built command. `before` is what precedes it on the line, such as variables.
Outcome command(const std::string& arguments, const std::string& input = "", const std::string& before = "");

}  // namespace secant::test
