// What the command prints: results on standard output, and all else on standard error. Any thread may print.
#pragma once

#include <optional>
#include <string>

#include "secant/batch.hpp"

namespace secant::cli {

/// With escapes in place of the control characters, which could break a line or steer a terminal.
std::string printable(std::string_view text, bool keep_lines = false);

/// Both throw if the results cannot be written.
void print_results(std::string_view text);
void flush_results();

/// A message, made printable. Nothing depends on whether it can be written.
void note(std::string_view message, bool keep_lines = false);
/// The last line, after all results.
void summarize(std::string_view summary);

/// Shown only on a terminal, until anything is printed or the object ends.
class ProgressBar {
public:
    ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    /// `fraction` is from 0 to 1; without it only the label is shown.
    void show(std::optional<double> fraction, const std::string& label) const;
    /// Shows how many of a call's items are done.
    [[nodiscard]] Monitor monitor(const std::string& items) const;

private:
    bool on_terminal_;
};

}  // namespace secant::cli
