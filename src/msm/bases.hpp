// Points that stay on the device, with multiples that save later sums their doublings.
#pragma once

#include "msm/kit.hpp"
#include "msm/operand.hpp"
#include "secant/types.h"

namespace secant::msm {

/// Copy k of a base P is 2^(k·bits)·P. Together the copies span a scalar.
struct Copies {
    size_t points() const { return size_t{count} * multiples; }  ///< for each base

    uint32_t count, bits;
    uint32_t multiples = 1;  ///< or 2^(bits−1): then they are a table, with a point for every digit of each copy
};

struct Bases {
    /// The copies take at most `most_bytes` and half of the free memory, but there is always one.
    Bases(const Kit& kit, const Operand& points, size_t most_bytes, bool validate, const secant_monitor& monitor);

    /// `copy_count` of them, from copy `index` on.
    Operand copy(size_t index, size_t copy_count = 1) const;

    Shape shape;
    size_t count;
    Copies copies{};
    device::Buffer
        memory;  ///< Affine points, copy after copy; then, in a table, twice all these, three times, and so on
};

}  // namespace secant::msm
