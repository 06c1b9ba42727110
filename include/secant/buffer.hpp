// Device memory and pinned host memory. See buffer.h. Each must be destroyed before its context.
#pragma once

#include <span>

#include "secant/buffer.h"
#include "secant/context.hpp"

namespace secant {

class Buffer {
public:
    Buffer(const Context& context, size_t size) : size_(size) {
        secant_buffer* made = nullptr;
        check(secant_buffer_create(context.handle(), size, &made));
        handle_.reset(made);
    }

    void write(std::span<const uint8_t> bytes, size_t offset = 0) {
        check(secant_buffer_write(handle(), offset, bytes.data(), bytes.size()));
    }
    void read(std::span<uint8_t> bytes, size_t offset = 0) const {
        check(secant_buffer_read(handle(), offset, bytes.data(), bytes.size()));
    }
    void wipe() { check(secant_buffer_wipe(handle())); }

    [[nodiscard]] size_t size() const { return size_; }
    [[nodiscard]] secant_buffer* handle() const { return handle_.get(); }

private:
    size_t size_;
    std::unique_ptr<secant_buffer, void (*)(secant_buffer*)> handle_{nullptr, secant_buffer_destroy};
};

class Pinned {
public:
    Pinned(const Context& context, size_t size) : size_(size) {
        void* memory = nullptr;
        check(secant_pinned_allocate(context.handle(), size, &memory));
        memory_.reset(memory, [owner = context.handle()](void* pinned) { secant_pinned_free(owner, pinned); });
    }

    [[nodiscard]] std::span<uint8_t> bytes() const { return {static_cast<uint8_t*>(memory_.get()), size_}; }

private:
    size_t size_;
    std::shared_ptr<void> memory_;
};

}  // namespace secant
