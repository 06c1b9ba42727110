// The binary container that snarkjs's .zkey and .wtns files share: a magic word, a version, and sections in any order.
#pragma once

#include <map>
#include <memory>
#include <string>

#include "codegen/number.hpp"
#include "runtime/column.hpp"
#include "runtime/errors.hpp"

namespace secant::groth16 {

using runtime::Bytes;

/// A file's bytes, in a caller's memory or on disk. Safe to read from many threads.
class Source {
public:
    /// Messages call it `name`.
    Source(Bytes bytes, std::string name) : name_(std::move(name)), size_(bytes.size()), memory_(bytes.data()) {}
    /// It is read and not mapped, so a file that shrinks meanwhile is an error, and no signal.
    explicit Source(const std::string& path);

    uint64_t size() const { return size_; }
    const std::string& name() const { return name_; }
    void read(uint64_t offset, std::span<uint8_t> to) const;

    template <class... Values>
    void require(bool holds, fmt::format_string<Values...> otherwise, Values&&... values) const {
        if (!holds) runtime::refuse("{}: {}", name_, fmt::format(otherwise, std::forward<Values>(values)...));
    }

private:
    std::string name_;
    uint64_t size_ = 0;
    const uint8_t* memory_ = nullptr;
    std::shared_ptr<const int> descriptor_;
};

/// Reads one section from its start on.
struct Section {
    void read(std::span<uint8_t> to);
    /// Little-endian.
    uint64_t integer(size_t bytes = 4);
    /// The size of a field's elements, and then its modulus.
    codegen::Number modulus();
    /// Refuses a section of which another number of bytes is left.
    void require_left(uint64_t bytes) const;

    const Source* source;
    uint32_t type;
    uint64_t offset, left;
};

class Container {
public:
    /// Refuses another magic word or version, a section that is there twice, and one that the file cuts short.
    Container(const Source& source, std::string_view magic, uint32_t version);

    /// Refuses a file that lacks it.
    Section section(uint32_t type) const;

private:
    const Source& source_;
    std::map<uint32_t, Section> sections_;
};

}  // namespace secant::groth16
