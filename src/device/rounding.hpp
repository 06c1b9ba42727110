// Rounding for the sizes of launches, chunks and buffers.
#pragma once

#include <cstddef>

namespace secant {

/// a / b, rounded up. No sum is formed, so any `a` is safe.
constexpr size_t ceil_div(size_t a, size_t b) { return a / b + (a % b != 0 ? 1 : 0); }

}  // namespace secant
