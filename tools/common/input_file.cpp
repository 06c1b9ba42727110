#include "common/input_file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstring>
#include <utility>

#include "common/exit_status.hpp"

namespace secant::cli {
namespace {

/// The status of a regular file. "-" is the stream.
std::optional<struct stat> regular_file(const std::string& path, int stream) {
    struct stat status {};
    const bool exists = (path == "-" ? fstat(stream, &status) : stat(path.c_str(), &status)) == 0;
    return exists && S_ISREG(status.st_mode) ? std::optional(status) : std::nullopt;
}

}  // namespace

bool is_same_file(const std::string& input, const std::string& output) {
    const auto read = regular_file(input, STDIN_FILENO), written = regular_file(output, STDOUT_FILENO);
    return read && written && read->st_dev == written->st_dev && read->st_ino == written->st_ino;
}

InputFile::InputFile(const std::string& path, const std::string& alias) : name(path == "-" ? "standard input" : path) {
    static bool input_is_taken = false;
    if (path == "-" && std::exchange(input_is_taken, true)) throw InputError("two files cannot both be standard input");
    if (is_same_file(path, "-")) refuse("the results would be written into this input");
    descriptor_ = path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor_ < 0) throw InputError((alias.empty() ? name : alias) + ": " + std::strerror(errno));
    // The files of /proc claim to be empty.
    if (const auto status = regular_file("-", descriptor_); status && status->st_size != 0) {
        start_ = std::min(lseek(descriptor_, 0, SEEK_CUR), status->st_size);
        size_ = status->st_size - start_;
    }
#ifdef F_SETPIPE_SZ
    if (!size_) fcntl(descriptor_, F_SETPIPE_SZ, 1 << 20);  // a sixteenth of the system calls
#endif
}

InputFile::~InputFile() { close(descriptor_); }

size_t InputFile::read(std::span<char> bytes) {
    constexpr int patience_ms = 50;
    size_t done = 0;
    for (pollfd wanted{descriptor_, POLLIN, 0}; done < bytes.size() && !cancelled_;) {
        if (!size_ && poll(&wanted, 1, patience_ms) == 0) continue;
        const ssize_t count = ::read(descriptor_, &bytes[done], bytes.size() - done);
        if (count < 0) refuse(std::strerror(errno));
        if (count == 0) break;
        done += count;
    }
    return done;
}

void InputFile::read_at(size_t offset, std::span<char> bytes) const {
    for (size_t done = 0; done < bytes.size();) {
        const ssize_t count =
            pread(descriptor_, &bytes[done], bytes.size() - done, static_cast<off_t>(start_ + offset + done));
        if (count <= 0) refuse(count == 0 ? "it was cut short while it was read" : std::strerror(errno));
        done += count;
    }
}

void InputFile::refuse(const std::string& cause) const { throw InputError(name + ": " + cause); }

WholeFile::WholeFile(const std::string& path, size_t most_mib) {
    InputFile file(path);
    name = file.name;
    const auto require_fits = [&](size_t size) {
        if (size > most_mib << 20) refuse("it has more than the limit of " + std::to_string(most_mib) + " MiB");
    };
    require_fits(file.size().value_or(0));
    size_t size = 0;
    for (size_t capacity = file.size().value_or(256 << 10) + 1; size == content.size(); capacity *= 2) {
        // It may be a witness, so no copy is left behind.
        std::string larger(std::min(capacity, (most_mib << 20) + 1), '\0');
        explicit_bzero(content.data(), content.copy(larger.data(), size));
        content.swap(larger);
        size += file.read(std::span(content).subspan(size));
        require_fits(size);
    }
    content.resize(size);
}

std::string_view WholeFile::text() const {
    if (content.starts_with("\xff\xfe") || content.starts_with("\xfe\xff")) refuse("it is UTF-16; save it as UTF-8");
    return std::string_view(content).substr(content.starts_with("\xef\xbb\xbf") ? 3 : 0);
}

void WholeFile::refuse(const std::string& cause) const { throw InputError(name + ": " + cause); }

}  // namespace secant::cli
