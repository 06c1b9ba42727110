// Erasing what kernels left on a stack: any of them may have had a witness for an operand.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>

#include "device/registers.hpp"

namespace secant::device::cpu {

/// G2 of a curve of 768 bits takes the most: 8 KiB, and as much for the terms of batched affine addition.
constexpr size_t scalar_frame_bytes = 24 << 10;
/// Of wide code that may be given secrets, an MSM on G2 of BLS12 takes the most: 40 KiB.
constexpr size_t wide_frame_bytes = 64 << 10;

/// Below the caller's frame, and the vector registers.
template <size_t Bytes>
__attribute__((noinline)) void wipe_frames() {
    wipe_registers();
    std::array<uint8_t, Bytes> frames;
    explicit_bzero(frames.data(), frames.size());
}

}  // namespace secant::device::cpu
