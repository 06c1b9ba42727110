// Files that are read at once.
#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace secant::cli {

struct WholeFile {
    /// "-" is standard input. Refuses a file of more than `most_mib` MiB.
    WholeFile(const std::string& path, size_t most_mib);

    [[nodiscard]] std::span<const uint8_t> bytes() const {
        return {reinterpret_cast<const uint8_t*>(content.data()), content.size()};
    }
    /// Without a byte-order mark. Refuses UTF-16.
    [[nodiscard]] std::string_view text() const;
    /// Throws an InputError that names the file.
    [[noreturn]] void refuse(const std::string& cause) const;

    std::string name, content;
};

}  // namespace secant::cli
