// Rounding for the sizes of launches, chunks and buffers.
#pragma once

#include <cstddef>
#include <cstdint>

namespace secant {

/// a / b, rounded up. No sum is formed, so any `a` is safe.
constexpr size_t ceil_div(size_t a, size_t b) { return a / b + (a % b != 0 ? 1 : 0); }

/// For a count that its chunk or plan keeps below 2^31.
constexpr uint32_t narrow(size_t number) { return static_cast<uint32_t>(number); }

}  // namespace secant
