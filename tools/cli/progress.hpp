// A progress bar on standard error, if that is a terminal.
#pragma once

#include <optional>
#include <string>

#include "secant/batch.hpp"

namespace secant::cli {

class ProgressBar {
public:
    ProgressBar() = default;
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() { clear(); }

    /// `share` is from 0 to 1; without it only the label is shown.
    void show(std::optional<double> share, const std::string& label);
    /// Shows how many of a call's items are done.
    Monitor monitor(const std::string& items);
    /// Before anything else is printed.
    void clear();

private:
    bool visible_ = false;
};

}  // namespace secant::cli
