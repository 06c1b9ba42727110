#include "common/output_file.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cstring>
#include <filesystem>
#include <memory>

#include "common/console.hpp"
#include "common/exit_status.hpp"

namespace secant::cli {

namespace fs = std::filesystem;

void write_output(const std::string& path, std::string_view content) {
    if (path == "-") return print_results(content);
    const auto require = [&](bool done) {
        if (!done) throw InputError(path + ": " + std::strerror(errno));
    };
    const fs::file_status old = fs::status(path);
    const bool is_stream = exists(old) && !is_regular_file(old);
    const fs::path target = is_stream ? fs::path(path) : fs::weakly_canonical(path);
    const std::string written = is_stream ? path : fmt::format("{}.{}.part", target.string(), getpid());
    const std::unique_ptr<FILE, int (*)(FILE*)> file(std::fopen(written.c_str(), is_stream ? "wb" : "wbx"),
                                                     std::fclose);
    require(file != nullptr);
    const std::unique_ptr<const char, int (*)(const char*)> unfinished(is_stream ? nullptr : written.c_str(), unlink);
    require(std::fwrite(content.data(), 1, content.size(), file.get()) == content.size() &&
            std::fflush(file.get()) == 0);
    if (is_stream) return;
    if (exists(old)) fs::permissions(written, old.permissions());
    require(fsync(fileno(file.get())) == 0 && std::rename(written.c_str(), target.c_str()) == 0);
}

}  // namespace secant::cli
