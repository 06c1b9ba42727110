#include "device/cpu/memory_file.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <sstream>
#include <system_error>
#include <utility>

namespace secant::device::cpu {

#ifdef __APPLE__
MemoryFile::MemoryFile(const std::string& content) : path_(std::filesystem::temp_directory_path() / "secant-XXXXXX") {
    const int file = mkostemp(path_.data(), O_CLOEXEC);
    if (file >= 0 && close(file) == 0 && std::ofstream(path_, std::ios::binary) << content << std::flush) return;
    const int cause = errno;
    if (file >= 0) unlink(path_.c_str());
    throw std::system_error(cause, std::generic_category(), "cannot write " + path_);
}

MemoryFile::~MemoryFile() { unlink(path_.c_str()); }
#else
MemoryFile::MemoryFile(const std::string& content) : descriptor_(memfd_create("secant", MFD_CLOEXEC)) {
    // In a program that has closed a standard stream it would get that number, which a child's own stream replaces.
    if (descriptor_ >= 0 && descriptor_ <= STDERR_FILENO)
        close(std::exchange(descriptor_, fcntl(descriptor_, F_DUPFD_CLOEXEC, STDERR_FILENO + 1)));
    path_ = "/proc/self/fd/" + std::to_string(descriptor_);
    if (descriptor_ >= 0 && write(descriptor_, content.data(), content.size()) == std::ssize(content)) return;
    const int cause = errno;
    if (descriptor_ >= 0) close(descriptor_);
    throw std::system_error(cause, std::generic_category(), "cannot make a file in memory");
}

MemoryFile::~MemoryFile() { close(descriptor_); }
#endif

std::string MemoryFile::read() const {
    return (std::ostringstream() << std::ifstream(path(), std::ios::binary).rdbuf()).str();
}

}  // namespace secant::device::cpu
