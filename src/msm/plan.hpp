// How a job is cut into digits and pieces, and where its arrays lie in the workspace.
//
// A scalar is cut into one part for each copy of the bases, and each part into windows of `width` bits, with a signed
// digit each. Windows at the same place in their parts share a set of 2^(width−1) buckets. If the bases
// are a table, a part is one window, and all digits of a sum go to one bucket.
#pragma once

#include <array>

#include "msm/job.hpp"

namespace secant::msm {

constexpr size_t most_points = (size_t{1} << 31) - 1;
constexpr uint32_t widest_window = 22;
/// With fewer entries for each of a CPU's threads, the strands' carries cost more than their additions save.
constexpr size_t least_strand_entries = 2048;

struct Windows {
    Windows(uint32_t scalar_bits, Copies used, uint32_t window_bits);

    /// The points that a set is folded to.
    uint32_t planes() const { return from_table ? 1 : width; }
    size_t buckets() const { return size_t{sets} << (planes() - 1); }

    uint32_t width, copy_bits, sets, count;
    bool from_table;
};

/// A piece has `terms` terms of each of `sums` sums: either whole sums, or a multiple of 32 terms of one.
struct Plan {
    /// Inputs from the host. There are two, so that one is filled while the other is used.
    struct Slot {
        size_t scalars, bases, density;
    };

    /// Of a piece's sorted entries: whole groups of lanes, or whole lanes of strands. No more for a smaller piece.
    size_t shares(size_t scalars) const;

    Windows windows;
    size_t terms, sums;
    size_t first_terms = terms, first_sums = sums;  ///< of the first piece, whose upload no work hides
    bool in_strands = false;
    size_t wave = 0;  ///< shares that run at once

    std::array<Slot, 2> slots{};
    std::array<size_t, 2> carries{}, carried{};
    size_t strands = 0, points = 0, entries = 0, spare_entries = 0, counters = 0, buckets = 0, planes = 0, results = 0;
    size_t bytes = 0;
};

/// The fastest plan that takes at most `room` bytes, or else the smallest.
Plan plan_job(const Shape& shape, const device::Properties& device, const Job& job, size_t room);

/// The best copies for sums of `count` terms, if there is room for `most` points for each.
Copies plan_copies(const Shape& shape, const device::Properties& device, size_t count, size_t most);

}  // namespace secant::msm
