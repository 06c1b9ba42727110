// A file that is in no folder, so that compiling and loading a module works where nothing may be written.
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
    std::string path() const { return "/proc/self/fd/" + std::to_string(descriptor_); }
    std::string read() const;

private:
    int descriptor_;
};

}  // namespace secant::device::cpu
