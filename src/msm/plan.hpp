// How a job is cut into digits and chunks, and where its arrays lie in its scratch memory.
//
// A scalar is cut into one part for each copy of the bases, and each part into windows of `width` bits, with a signed
// digit each. Windows at the same place in their parts use one set of 2^(width−1) buckets. If the bases
// are a table, a part is one window, and all digits of a sum go to one bucket.
#pragma once

#include <array>

#include "msm/job.hpp"

namespace secant::msm {

constexpr size_t most_points = (size_t{1} << 31) - 1;
constexpr uint32_t widest_window = 22;
/// With fewer entries for each of a CPU's threads, batched affine addition loses more on its partial
/// bucket sums than it saves.
constexpr size_t least_affine_entries = 2048;

struct Windows {
    Windows(uint32_t of_scalar, Copies copies, uint32_t window_bits, uint32_t step = 1);

    /// The points that a set is reduced to.
    uint32_t bit_sums() const { return from_table ? 1 : width; }
    size_t buckets() const { return size_t{sets} << (bit_sums() - 1); }

    uint32_t copy_step;  ///< with 2, only every second copy is used, and so on
    uint32_t scalar_bits, width, copy_bits, sets, count;
    bool from_table;
};

/// A chunk has `terms` terms of each of `sums` sums: either whole sums, or a multiple of 32 terms of one.
struct Plan {
    /// Inputs from the host. There may be two, so that one is filled while the other is used. Each is a block of its
    /// own, since OpenCL would make the upload wait for kernels that use any part of its buffer.
    struct Slot {
        size_t scalars, density, bytes;
    };

    /// What each of the jobs that run together has for itself.
    struct Own {
        size_t wave;           ///< slices that run at once
        uint32_t pair_levels;  ///< how often a GPU halves the sorted list by batched affine addition
        size_t slot_bases;
        size_t partials, owners, ranks;
        size_t affine_batches, points, buckets, fault, bit_sums, results;
    };

    /// Of a chunk's sorted entries: whole groups of lanes, or whole affine batches. No more for a smaller chunk.
    size_t slices(size_t scalars, size_t wave) const;

    /// The entries that are expected to have a bucket.
    double digits(size_t scalars) const {
        return static_cast<double>(scalars) * (1 + digit_share * (windows.count - 1));
    }
    /// The most that a sorted list has, with its padding.
    size_t padded_entries(uint32_t levels) const;
    /// A much smaller chunk than the plan's would be mostly padding.
    uint32_t pair_levels(size_t job, size_t scalars) const {
        return 2 * scalars >= terms * sums ? own[job].pair_levels : 0;
    }

    Windows windows;
    size_t terms, sums;
    double digit_share;
    bool is_gpu;
    size_t first_terms = terms, first_sums = sums;  ///< of the first chunk, whose upload no work hides
    size_t growth = 1;                              ///< a chunk has at most so many times the terms of the one before
    bool is_affine = false;                         ///< whether a CPU uses batched affine addition

    Slot slot{};
    size_t slots = 0;
    size_t entries = 0, spare_entries = 0, counters = 0, pairs = 0;
    std::array<Own, most_together> own{};
    size_t work_bytes = 0, bytes = 0;  ///< the second with the slots
};

/// The fastest plan that takes at most `free_bytes` bytes, or else the smallest.
Plan plan_jobs(Together jobs, const device::Properties& device, size_t free_bytes);

inline Plan plan_job(const ec::Group& group, const device::Properties& device, const Job& job, size_t free_bytes) {
    return plan_jobs(std::array{Member{group, job}}, device, free_bytes);
}

/// The best copies for sums of `count` terms, if there is memory for `most` points for each.
Copies plan_copies(const ec::Group& group, const device::Properties& device, size_t count, size_t most);

}  // namespace secant::msm
