// Whole files, for rapidsnark's two commands.
#pragma once

#include <filesystem>
#include <fstream>
#include <string>

namespace secant::rapidsnark {

inline std::string read_file(const char* path) {
    std::string content(std::filesystem::file_size(path), '\0');
    std::ifstream file;
    file.rdbuf()->pubsetbuf(nullptr, 0);  // which would keep a part of a witness
    file.open(path, std::ios::binary);
    if (!file.read(content.data(), std::ssize(content))) throw std::runtime_error(std::string("cannot read ") + path);
    return content;
}

inline void write_file(const char* path, const char* text) {
    if (!(std::ofstream(path, std::ios::binary) << text << std::flush))
        throw std::runtime_error(std::string("cannot write ") + path);
}

}  // namespace secant::rapidsnark
