#include "common/console.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <atomic>
#include <system_error>

namespace secant::cli {
namespace {

std::atomic<bool> bar_is_shown = false;

void clear_bar() {
    if (bar_is_shown.exchange(false)) std::fputs("\r\x1b[K", stderr);
}

void print_line(const std::string& line) {
    clear_bar();
    std::fputs((line + "\n").c_str(), stderr);
}

}  // namespace

std::string printable(std::string_view text, bool keep_lines) {
    std::string shown;
    uint8_t previous = 0;
    for (const char c : text) {
        const auto byte = static_cast<uint8_t>(c);
        const bool is_c1 = previous == 0xc2 && byte >= 0x80 && byte < 0xa0;  // in UTF-8
        if (is_c1) shown.pop_back();
        if (is_c1 || (std::iscntrl(byte) != 0 && !(keep_lines && c == '\n')))
            shown += fmt::format("\\x{:02x}", byte);
        else
            shown += c;
        previous = byte;
    }
    return shown;
}

void print_results(std::string_view text) {
    clear_bar();
    std::fwrite(text.data(), 1, text.size(), stdout);
    flush_results();
}

void flush_results() {
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        throw std::system_error(errno, std::generic_category(), "cannot write the results");
}

void note(std::string_view message, bool keep_lines) { print_line("secant: " + printable(message, keep_lines)); }

void summarize(std::string_view summary) {
    flush_results();
    print_line(printable(summary));
}

ProgressBar::ProgressBar() : on_terminal_(isatty(STDERR_FILENO) != 0) {}

ProgressBar::~ProgressBar() { clear_bar(); }

void ProgressBar::show(std::optional<double> fraction, const std::string& label) const {
    if (!on_terminal_) return;
    constexpr int width = 30;
    const std::string bar =
        fraction ? fmt::format("[{:<{}}] {:3.0f}% ", std::string(static_cast<size_t>(*fraction * width), '#'), width,
                               *fraction * 100)
                 : "";
    std::fputs(fmt::format("\r{}{}\x1b[K", bar, label).c_str(), stderr);
    bar_is_shown = true;
}

Monitor ProgressBar::monitor(const std::string& items) const {
    return {[this, items](size_t done, size_t total) {
        if (total != 0) show(static_cast<double>(done) / static_cast<double>(total), fmt::format("{} {}", done, items));
        return true;
    }};
}

}  // namespace secant::cli
