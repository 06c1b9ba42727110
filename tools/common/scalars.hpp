// Made-up scalars, for benchmarks and audits. A seed gives the same ones on every system.
#pragma once

#include <functional>

#include "secant/curve.hpp"

namespace secant::cli {

enum class Distribution {
    uniform,
    all_equal,
    zero_and_ones,  ///< 0, 1 and −1
    mostly_bits     ///< nine in ten are 0 or 1, and the others uniform
};

/// Plain scalars below r.
void fill_scalars(const Curve& curve, Distribution distribution, uint64_t seed, std::span<uint8_t> scalars);

constexpr size_t fill_parts = 16;

/// Calls `work(part, first, end)` for `fill_parts` ranges of the items, each on a thread of its own.
void in_parts(size_t count, const std::function<void(size_t part, size_t first, size_t end)>& work);

}  // namespace secant::cli
