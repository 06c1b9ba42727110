// Device memory and pinned host memory. See buffer.h.
#pragma once

#include <ranges>
#include <span>

#include "secant/buffer.h"
#include "secant/context.hpp"

namespace secant {

/// An operand that a call reads: an array in host memory, a Buffer, or a slice of one. It owns nothing.
class Source {
public:
    template <std::ranges::contiguous_range Range>
    requires std::is_trivially_copyable_v<std::ranges::range_value_t<Range>> Source(const Range& host)
        : Source({std::ranges::data(host), nullptr, 0}, std::span(host).size_bytes()) {}
    Source(secant_memory memory, size_t size) : memory_(memory), size_(size) {}

    [[nodiscard]] secant_memory memory() const { return memory_; }
    /// In bytes.
    [[nodiscard]] size_t size() const { return size_; }

private:
    secant_memory memory_;
    size_t size_;
};

/// An operand that a call may write.
class Destination : public Source {
public:
    template <std::ranges::contiguous_range Range>
    // NOLINTNEXTLINE(bugprone-forwarding-reference-overload): a Destination is no range
    requires std::ranges::output_range<Range, std::ranges::range_value_t<Range>> Destination(Range&& host)
        : Source(host) {}
    Destination(secant_memory memory, size_t size) : Source(memory, size) {}
};

class Buffer {
public:
    Buffer(const Context& context, size_t size) : context_(context), size_(size) {
        secant_buffer* made = nullptr;
        check(secant_buffer_create(context.handle(), size, &made));
        handle_.reset(made);
    }

    /// See secant_buffer_wrap.
    Buffer(const Context& context, void* address, size_t size) : context_(context), size_(size) {
        secant_buffer* made = nullptr;
        check(secant_buffer_wrap(context.handle(), address, size, &made));
        handle_.reset(made);
    }

    void write(std::span<const uint8_t> bytes, size_t offset = 0) {
        check(secant_buffer_write(handle(), offset, bytes.data(), bytes.size()));
    }
    void read(std::span<uint8_t> bytes, size_t offset = 0) const {
        check(secant_buffer_read(handle(), offset, bytes.data(), bytes.size()));
    }
    void wipe() { check(secant_buffer_wipe(handle())); }

    /// Copies `size` bytes on the device, from `from_offset` in `from` to `offset` here.
    void copy(const Buffer& from, size_t size, size_t from_offset = 0, size_t offset = 0) {
        check(secant_buffer_copy(handle(), offset, from.handle(), from_offset, size));
    }

    /// In bytes. The call that gets the slice checks its bounds.
    [[nodiscard]] Destination slice(size_t offset, size_t size) { return {{nullptr, handle(), offset}, size}; }
    [[nodiscard]] Source slice(size_t offset, size_t size) const { return {{nullptr, handle(), offset}, size}; }
    operator Destination() { return slice(0, size_); }
    operator Source() const { return slice(0, size_); }

    [[nodiscard]] size_t size() const { return size_; }
    [[nodiscard]] const Context& context() const { return context_; }
    [[nodiscard]] secant_buffer* handle() const { return handle_.get(); }

private:
    Context context_;
    size_t size_;
    std::unique_ptr<secant_buffer, void (*)(secant_buffer*)> handle_{nullptr, secant_buffer_destroy};
};

class Pinned {
public:
    Pinned(const Context& context, size_t size) : size_(size) {
        void* memory = nullptr;
        check(secant_pinned_allocate(context.handle(), size, &memory));
        memory_.reset(memory, [context](void* pinned) { secant_pinned_free(context.handle(), pinned); });
    }

    [[nodiscard]] std::span<uint8_t> bytes() const { return {static_cast<uint8_t*>(memory_.get()), size_}; }

private:
    size_t size_;
    std::shared_ptr<void> memory_;
};

/// See secant_scratch_release.
inline void release_scratch(const Context& context) { check(secant_scratch_release(context.handle())); }

}  // namespace secant
