// Points that stay on the device, with multiples that save later sums their doublings.
#pragma once

#include "msm/kit.hpp"
#include "msm/operand.hpp"
#include "secant/types.h"

namespace secant::msm {

/// Copy k of a base P is 2^(k·bits)·P. Together the copies span a scalar.
struct Copies {
    uint32_t count, bits;
};

struct Bases {
    /// The copies take at most `most_bytes` and half of the free memory, but there is always one.
    Bases(const Kit& kit, const Operand& points, size_t most_bytes, bool validate, const secant_monitor& monitor);

    Operand copy(size_t index) const;

    Shape shape;
    size_t count;
    Copies copies{};
    device::Buffer memory;  ///< Affine points, copy after copy
};

}  // namespace secant::msm
