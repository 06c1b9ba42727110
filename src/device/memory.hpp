// Memory on a device, and host memory that a device can copy at full speed.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>

#include "device/module.hpp"

namespace secant::device {

/// A back end's handle, with the call that releases it.
using Handle = std::shared_ptr<void>;

/// Counts a device's allocations against its cap.
class MemoryAccount {
public:
    explicit MemoryAccount(size_t cap) : cap_(cap) {}

    /// The bytes count as used for as long as the handle lives. Fails if they would pass the cap.
    Handle reserve(size_t bytes);

    size_t cap() const { return cap_; }
    size_t used() const { return used_; }
    size_t peak() const { return peak_; }

private:
    size_t cap_;
    std::atomic<size_t> used_ = 0, peak_ = 0;
};

/// Device memory, with undefined content at first, aligned to at least 128 bytes. Work that uses it must end before it
/// is destroyed, so declare a buffer before the stream that uses it.
class Buffer {
public:
    Buffer() = default;
    Buffer(Handle reservation, Handle memory, size_t size)
        : reservation_(std::move(reservation)), memory_(std::move(memory)), size_(size) {}

    size_t size() const { return size_; }
    /// The address for the CPU, CUDA and HIP; the cl_mem for OpenCL; the MTLBuffer for Metal.
    void* native() const { return memory_.get(); }
    /// Refers to this object, which must not move meanwhile.
    Pointer at(size_t offset = 0) const { return {this, offset}; }

private:
    Handle reservation_, memory_;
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
