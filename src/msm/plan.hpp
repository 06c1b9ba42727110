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
    Windows(uint32_t of_scalar, Copies used, uint32_t window_bits);

    /// The points that a set is reduced to.
    uint32_t bit_sums() const { return from_table ? 1 : width; }
    size_t buckets() const { return size_t{sets} << (bit_sums() - 1); }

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
        size_t wave;  ///< slices that run at once
        size_t slot_bases;
        size_t partials, owners, ranks;
        size_t affine_batches, points, buckets, fault, bit_sums, results;
    };

    /// Of a chunk's sorted entries: whole groups of lanes, or whole affine batches. No more for a smaller chunk.
    size_t slices(size_t scalars, size_t wave) const;

    Windows windows;
    size_t terms, sums;
    size_t first_terms = terms, first_sums = sums;  ///< of the first chunk, whose upload no work hides
    bool is_affine = false;                         ///< whether it uses batched affine addition

    Slot slot{};
    size_t slots = 0;
    size_t entries = 0, spare_entries = 0, counters = 0;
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
