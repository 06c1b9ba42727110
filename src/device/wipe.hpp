// Erasing secrets, in ways that the compiler cannot leave out and that are safe while an exception is on its way.
#pragma once

#include <cstring>
#include <span>

#include "device/device.hpp"

namespace secant::device {

inline void wipe(std::span<uint8_t> bytes) noexcept {
    if (!bytes.empty()) explicit_bzero(bytes.data(), bytes.size());
}

/// Work that uses the buffers must have ended. It takes a new stream, since an old one may hold an error.
template <class Buffers>
void wipe(Device& device, const Buffers& buffers) noexcept try {
    if (std::empty(buffers)) return;
    const auto stream = device.make_stream();
    for (const Buffer& buffer : buffers) stream->clear(buffer.at(), buffer.size());
    stream->wait();
} catch (...) {
    return;  // a device that has failed for good cannot be wiped
}

}  // namespace secant::device
