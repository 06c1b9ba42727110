// Memory on a device, and host memory that a device can copy at full speed.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>

#include "device/module.hpp"

namespace secant::device {

/// A back end's handle, with the call that releases it.
using Handle = std::shared_ptr<void>;

/// Device memory, with undefined content at first, aligned to at least 128 bytes. Work that uses it must end before it
/// is destroyed, so declare a buffer before the stream that uses it.
class Buffer {
public:
    Buffer() = default;
    Buffer(Handle memory, size_t size) : memory_(std::move(memory)), size_(size) {}

    size_t size() const { return size_; }
    /// The address for the CPU, CUDA and HIP; an object of the back end for OpenCL and Metal.
    void* native() const { return memory_.get(); }
    /// Refers to this object, which must not move meanwhile.
    Pointer at(size_t offset = 0) const { return {this, offset}; }

private:
    Handle memory_;
    size_t size_ = 0;
};

/// Pinned host memory.
class Staging {
public:
    Staging() = default;
    Staging(Handle memory, size_t size) : memory_(std::move(memory)), size_(size) {}

    size_t size() const { return size_; }
    uint8_t* data() const { return static_cast<uint8_t*>(memory_.get()); }

private:
    Handle memory_;
    size_t size_ = 0;
};

}  // namespace secant::device
