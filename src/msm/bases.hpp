// Points that stay on the device, with multiples that save later MSMs their doublings.
#pragma once

#include "ec/points.hpp"

namespace secant::msm {

using runtime::Array, runtime::Execution, runtime::Pointer, runtime::Runtime;

/// Copy k of a base P is 2^(k·bits)·P. Together the copies span a scalar.
struct Copies {
    size_t points() const { return size_t{count} * multiples; }  ///< for each base

    uint32_t count, bits;
    uint32_t multiples = 1;  ///< or 2^(bits−1): then they are a table, with a point for every digit of each copy
};

struct Bases {
    /// The copies take at most `most_bytes` and what `use` allows, but there is always one. Points that are not
    /// trusted are validated. It begins the execution's progress.
    Bases(Execution& execution, ec::Group of_group, const Array& points, size_t most_bytes,
          runtime::Use use = runtime::Use::asked_for);
    /// With exactly these copies, or else it throws NoMemory. Points count as progress, once for each multiple.
    Bases(Execution& execution, ec::Group of_group, const Array& points, Copies wanted);

    /// `copy_count` of them, from copy `index` on.
    Array copy(size_t index, size_t copy_count = 1) const;

    ec::Group group;
    size_t count;
    Copies copies{};
    /// Affine points, copy after copy; then, in a table, twice all these, three times, and so on.
    device::Buffer memory;
    /// In its place, the one copy of bases that fit the cap, but not beside other programs or in one allocation.
    std::vector<uint8_t> on_host;

private:
    void fill(const ec::Points& batch, const Array& points) const;
};

}  // namespace secant::msm
