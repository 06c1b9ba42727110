// A file that is in no folder, so that compiling and loading a module works where nothing may be written.
// macOS has none, and gets a temporary file.
#pragma once

#include <string>

namespace secant::device::cpu {

class MemoryFile {
public:
    explicit MemoryFile(const std::string& content = "");
    MemoryFile(const MemoryFile&) = delete;
    MemoryFile& operator=(const MemoryFile&) = delete;
    ~MemoryFile();

    /// For this process, and for a child until it starts another program.
    const std::string& path() const { return path_; }
    std::string read() const;

private:
    std::string path_;
#ifndef __APPLE__
    int descriptor_;
#endif
};

}  // namespace secant::device::cpu
