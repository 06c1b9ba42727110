// Runs the command as a user does: as a process of its own, on files.
#pragma once

#include <filesystem>

#include "bench/job.hpp"

namespace secant::cli::bench {

/// One run, in a new folder under TMPDIR that is removed with it.
class CommandRun {
public:
    CommandRun();
    CommandRun(const CommandRun&) = delete;
    CommandRun& operator=(const CommandRun&) = delete;
    ~CommandRun();

    /// Appends to its input.
    void write(std::string_view text);
    /// From before the process is started until it has ended, with its timeline as parts. Its results go to a file.
    /// It gets the options of `choice` too.
    Timing time(std::vector<std::string> arguments, const DeviceChoice& choice, int status, bool with_memory);
    [[nodiscard]] std::filesystem::path file(const char* name) const { return folder_ / name; }
    [[nodiscard]] std::filesystem::path input() const { return file("input"); }
    [[nodiscard]] std::filesystem::path results() const { return file("results"); }

private:
    std::filesystem::path folder_;
};

}  // namespace secant::cli::bench
