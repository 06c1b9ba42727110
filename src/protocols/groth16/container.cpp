#include "protocols/groth16/container.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <system_error>

namespace secant::groth16 {
namespace {

constexpr uint32_t most_sections = 1024;

std::string system_cause() { return std::generic_category().message(errno); }

}  // namespace

Source::Source(const std::string& path) : name_(path) {
    // Without O_NONBLOCK, opening a pipe would wait for a writer.
    const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0) require(false, "{}", system_cause());
    descriptor_.reset(new int(descriptor), [](const int* opened) {
        close(*opened);
        delete opened;
    });
    struct stat status {};
    require(fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode),
            "it must be a regular file, not a folder or a pipe");
    size_ = static_cast<uint64_t>(status.st_size);
}

void Source::read(uint64_t offset, std::span<uint8_t> to) const {
    if (!descriptor_) return (void)std::copy_n(memory_ + offset, to.size(), to.data());
    while (!to.empty()) {
        const ssize_t done = pread(*descriptor_, to.data(), to.size(), static_cast<off_t>(offset));
        if (done < 0 && errno == EINTR) continue;
        if (done <= 0) require(false, "{}", done < 0 ? system_cause() : "the file shrank while it was read");
        to = to.subspan(static_cast<size_t>(done));
        offset += static_cast<uint64_t>(done);
    }
}

void Section::read(std::span<uint8_t> to) {
    source->require(to.size() <= left, "section {} is too short", type);
    source->read(offset, to);
    offset += to.size();
    left -= to.size();
}

uint64_t Section::integer(size_t bytes) {
    uint64_t value = 0;
    read({reinterpret_cast<uint8_t*>(&value), bytes});
    return value;
}

codegen::Number Section::modulus() {
    const uint64_t size = integer();
    source->require(size != 0 && size <= 256, "its field has elements of {} bytes, which no supported curve has", size);
    std::vector<uint8_t> bytes(size);
    read(bytes);
    codegen::Number number;
    import_bits(number, bytes.begin(), bytes.end(), 8, false);
    return number;
}

void Section::require_left(uint64_t bytes) const {
    source->require(left == bytes, "section {} has {} bytes for its content, and its counts call for {}", type, left,
                    bytes);
}

Container::Container(const Source& source, std::string_view magic, uint32_t version) : source_(source) {
    constexpr size_t header_bytes = 12;  // of the file, and of each section
    Section rest{&source, 0, 0, source.size()};
    std::string word(std::min<uint64_t>(rest.left, 4), '\0');
    rest.read({reinterpret_cast<uint8_t*>(word.data()), word.size()});
    const bool is_sibling = word == "zkey" || word == "wtns" || word == "r1cs" || word == "ptau";
    source.require(word == magic, "it is {}not a .{} file", is_sibling ? "a ." + word + " file, " : "", magic);
    source.require(source.size() >= header_bytes, "the file is cut short in its header");
    const uint64_t found = rest.integer(), count = rest.integer();
    source.require(found >= 1 && found <= version, "it has version {} of the format, and only {} is known", found,
                   version);
    source.require(count <= most_sections, "it claims {} sections, and the limit is {}", count, most_sections);
    for (uint64_t i = 0; i < count; ++i) {
        source.require(rest.left >= header_bytes, "the file is cut short after {} of its {} sections", i, count);
        const auto type = static_cast<uint32_t>(rest.integer());
        const uint64_t size = rest.integer(8);
        source.require(size <= rest.left, "the file is cut short: section {} has {} of its {} bytes", type, rest.left,
                       size);
        source.require(sections_.emplace(type, Section{&source, type, rest.offset, size}).second,
                       "section {} is there twice", type);
        rest.offset += size;
        rest.left -= size;
    }
}

Section Container::section(uint32_t type) const {
    const auto found = sections_.find(type);
    source_.require(found != sections_.end(), "section {} is missing", type);
    return found->second;
}

}  // namespace secant::groth16
