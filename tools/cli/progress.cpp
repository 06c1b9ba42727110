#include "cli/progress.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <utility>

namespace secant::cli {

void ProgressBar::show(std::optional<double> share, const std::string& label) {
    if (isatty(STDERR_FILENO) == 0) return;
    constexpr int width = 30;
    const std::string bar =
        share ? fmt::format("[{:<{}}] {:3.0f}% ", std::string(static_cast<size_t>(*share * width), '#'), width,
                            *share * 100)
              : "";
    fmt::print(stderr, "\r{}{}\x1b[K", bar, label);
    visible_ = true;
}

Monitor ProgressBar::monitor(const std::string& items) {
    return {[this, items](size_t done, size_t total) {
        if (total != 0) show(static_cast<double>(done) / static_cast<double>(total), fmt::format("{} {}", done, items));
        return true;
    }};
}

void ProgressBar::clear() {
    if (std::exchange(visible_, false)) std::fputs("\r\x1b[K", stderr);
}

}  // namespace secant::cli
