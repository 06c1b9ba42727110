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

void write_outputs(std::span<const OutputFile> outputs) {
    if (outputs.empty()) return;
    const std::string& path = outputs[0].path;
    const std::string_view content = outputs[0].content;
    const auto require = [&](bool done) {
        if (!done) throw InputError(path + ": " + std::strerror(errno));
    };
    if (path == "-") {
        write_outputs(outputs.subspan(1));
        return print_results(content);
    }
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
    if (!is_stream && exists(old)) fs::permissions(written, old.permissions());
    require(is_stream || fsync(fileno(file.get())) == 0);
    write_outputs(outputs.subspan(1));
    require(is_stream || std::rename(written.c_str(), target.c_str()) == 0);
}

void write_output(const std::string& path, std::string_view content) {
    const OutputFile output{path, content};
    write_outputs({&output, 1});
}

}  // namespace secant::cli
