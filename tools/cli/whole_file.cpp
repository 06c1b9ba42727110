#include "cli/whole_file.hpp"

#include <cstring>
#include <filesystem>
#include <memory>

#include "cli/exit_status.hpp"

namespace secant::cli {

WholeFile::WholeFile(const std::string& path, size_t most_mib) : name(path == "-" ? "standard input" : path) {
    const std::unique_ptr<FILE, int (*)(FILE*)> opened(path == "-" ? nullptr : std::fopen(path.c_str(), "rb"),
                                                       std::fclose);
    FILE* file = path == "-" ? stdin : opened.get();
    if (file == nullptr) refuse(std::strerror(errno));
    const auto require_fits = [&](size_t size) {
        if (size > most_mib << 20) refuse("it has more than the limit of " + std::to_string(most_mib) + " MiB");
    };
    if (opened && std::filesystem::is_regular_file(path)) {
        const size_t size = std::filesystem::file_size(path);
        require_fits(size);
        content.reserve(size);
    }
    std::string block(64 << 10, '\0');
    while (const size_t size = std::fread(block.data(), 1, block.size(), file)) {
        require_fits(content.size() + size);
        content.append(block, 0, size);
    }
    if (std::ferror(file) != 0) refuse(std::strerror(errno));
}

std::string_view WholeFile::text() const {
    if (content.starts_with("\xff\xfe") || content.starts_with("\xfe\xff")) refuse("it is UTF-16; save it as UTF-8");
    return std::string_view(content).substr(content.starts_with("\xef\xbb\xbf") ? 3 : 0);
}

void WholeFile::refuse(const std::string& cause) const { throw InputError(name + ": " + cause); }

}  // namespace secant::cli
