// For back ends whose buffers are plain addresses.
#pragma once

#include <utility>

#include "device/memory.hpp"

namespace secant::device {

inline void* address(Pointer pointer) { return static_cast<uint8_t*>(pointer.buffer->native()) + pointer.offset; }

/// An argument as an integer. A block of shared memory is placed at `next_shared`, which moves past it.
inline uint64_t argument_value(const Argument& argument, size_t& next_shared) {
    if (const auto* pointer = std::get_if<Pointer>(&argument)) return reinterpret_cast<uintptr_t>(address(*pointer));
    if (const auto* bytes = std::get_if<SharedBytes>(&argument))
        return std::exchange(next_shared, next_shared + bytes->padded());
    if (const auto* narrow = std::get_if<uint32_t>(&argument)) return *narrow;
    return std::get<uint64_t>(argument);
}

}  // namespace secant::device
