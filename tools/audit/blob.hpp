// Bytes as the audit's checks pass them around: arrays of items of one size.
#pragma once

#include <random>
#include <string_view>

#include "secant/batch.hpp"

namespace secant::cli::audit {

using Blob = std::vector<uint8_t>;
/// Only its raw output is used, so that a seed gives the same data on every system.
using Random = std::mt19937_64;

Blob hex(std::string_view text);
Blob random_bytes(Random& random, size_t size);
Blob join(std::initializer_list<Blob> parts);
Blob repeat(const Blob& item, size_t count);
/// Items `first` to `first + count − 1`.
Blob items(const Blob& array, size_t size, size_t first, size_t count = 1);
/// Each item with its bytes in the other order.
Blob reversed(Blob array, size_t size);
/// With the lowest bit of one byte changed.
Blob flipped(Blob bytes, size_t index = 0);
/// With a random bit changed in about one item in eight, but never in the first.
Blob damaged(Blob array, size_t size, Random& random);

Blob codes(const std::vector<Verdict>& verdicts);

inline Column column(const Blob& array, size_t size) { return {array.data(), array.size() / size, size}; }
/// Sizes `array` for `count` items.
Output output(Blob& array, size_t count, size_t size);

}  // namespace secant::cli::audit
