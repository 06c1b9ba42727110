// The files that subcommands read. Every refusal is an InputError that names the file.
#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <span>
#include <string>

namespace secant::cli {

/// Nothing is buffered, so no copy of a secret is left.
class InputFile {
public:
    /// "-" is standard input, which can be opened once. Refuses the file to which standard output goes. If it cannot be
    /// opened, the message has `alias` in place of the path, unless that is empty.
    explicit InputFile(const std::string& path, const std::string& alias = "");
    InputFile(const InputFile&) = delete;
    InputFile& operator=(const InputFile&) = delete;
    ~InputFile();

    /// Of a regular file, when it was opened.
    [[nodiscard]] std::optional<size_t> size() const { return size_; }

    /// Fills `bytes` with what comes next, unless the file ends. Returns how many it read.
    size_t read(std::span<char> bytes);
    /// For a file with a size. Any number of threads may call it at once.
    void read_at(size_t offset, std::span<char> bytes) const;
    /// From another thread: a read that waits for a pipe ends soon, as if the file had.
    void cancel() { cancelled_ = true; }

    [[noreturn]] void refuse(const std::string& cause) const;

    const std::string name;

private:
    int descriptor_;
    size_t start_ = 0;
    std::optional<size_t> size_;
    std::atomic<bool> cancelled_ = false;
};

/// Whether writing to the path would change the input, which may be "-".
bool is_same_file(const std::string& input, const std::string& output);

struct WholeFile {
    /// Refuses a file of more than `most_mib` MiB.
    WholeFile(const std::string& path, size_t most_mib);

    [[nodiscard]] std::span<const uint8_t> bytes() const {
        return {reinterpret_cast<const uint8_t*>(content.data()), content.size()};
    }
    /// Without a byte-order mark. Refuses UTF-16.
    [[nodiscard]] std::string_view text() const;
    [[noreturn]] void refuse(const std::string& cause) const;

    std::string name, content;
};

}  // namespace secant::cli
