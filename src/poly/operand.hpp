// A caller's array, on the host or on the device.
#pragma once

#include <algorithm>

#include "device/failure.hpp"
#include "device/memory.hpp"

namespace secant::poly {

struct Operand {
    uint8_t* host = nullptr;
    device::Pointer device{};  ///< with no buffer if the array is on the host
    size_t bytes = 0;

    /// Inputs and outputs have one type, as in the C interface. An input is never written.
    static Operand on_host(const void* data, size_t size) {
        return {static_cast<uint8_t*>(const_cast<void*>(data)), {}, size};
    }

    bool is_on_device() const { return device.buffer != nullptr; }
    Operand part(size_t offset, size_t size) const {
        return is_on_device() ? Operand{nullptr, device + offset, size} : on_host(host + offset, size);
    }

    bool overlaps(const Operand& other) const {
        return device.buffer == other.device.buffer &&
               std::max(start(), other.start()) < std::min(start() + bytes, other.start() + other.bytes);
    }

    void require_same_or_apart(const Operand& input) const {
        device::require_argument(!overlaps(input) || start() == input.start(),
                                 "the output overlaps an input, and does not begin where that does");
    }

private:
    size_t start() const { return is_on_device() ? device.offset : reinterpret_cast<uintptr_t>(host); }
};

}  // namespace secant::poly
