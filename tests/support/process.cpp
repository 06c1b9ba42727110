#include "support/process.hpp"

#include <sys/wait.h>

#include <fstream>

#include "support/environment.hpp"

namespace secant::test {

TemporaryFolder::TemporaryFolder() {
    std::string pattern = std::filesystem::temp_directory_path() / "secant-test-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
    path = pattern;
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
}

std::string TemporaryFolder::write(const std::string& name, const std::string& content) const {
    std::ofstream(path / name, std::ios::binary) << content;
    return quote(path / name);
}

std::string quote(const std::filesystem::path& path) {
    std::string quoted = "'";
    for (const char c : path.string()) quoted += c == '\'' ? "'\\''" : std::string(1, c);
    return quoted + "'";
}

Outcome shell(const std::string& command, const std::string& input) {
    const TemporaryFolder folder;
    const std::string line = "(" + command + ") <" + folder.write("in", input) + " >" + quote(folder.path / "out") +
                             " 2>" + quote(folder.path / "err");
    const int status = std::system(line.c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read_file(folder.path / "out"),
            read_file(folder.path / "err")};
}

Outcome command(const std::string& arguments, const std::string& input, const std::string& before) {
    return shell("unset SECANT_DEVICE; " + before + " " + quote(built_file("bin/secant")) + " " + arguments, input);
}

}  // namespace secant::test
