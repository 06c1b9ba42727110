// One or many MSMs of equal length, on one device.
#pragma once

#include "msm/bases.hpp"
#include "msm/density.hpp"

namespace secant::msm {

/// Sum j takes `terms` scalars from j·terms on, and bases from j·base_step on.
struct Job {
    size_t terms() const { return sums.count == 0 ? 0 : scalars.count / sums.count; }
    bool is_sparse() const { return density != nullptr && density->is_sparse(); }
    /// What the digits must span: short scalars have one bit more than their own, for the last carry.
    uint32_t scalar_bits(const ec::Group& group) const {
        return scalars.size < group.scalar_bytes ? narrow(8 * scalars.size + 1) : group.scalar_bits;
    }
    /// If so, kernels read them where they are.
    bool has_stored_bases() const { return bases.is_on_device() && (bases.layout & layout_stored) != 0; }

    Array bases{};                    ///< from the first one that is used
    const Bases* resident = nullptr;  ///< if `bases` is a part of its first copy
    size_t base_step = 0;
    Array scalars{};  ///< of the group's size, or short: plain, of up to 8 bytes, and below r/2
    const Density* density = nullptr;
    Array sums{};
    uint32_t width = 0;      ///< 0 lets the plan choose
    bool secret = false;     ///< on a secret execution: what other threads and the host do for it is wiped too
    double digit_share = 1;  ///< see `estimate_digit_share_var`. It changes only the speed
    bool uses_quads = true;  ///< the self-test also goes without, as large jobs do
};

/// A job, and the group of its bases.
struct Member {
    const ec::Group& group;
    const Job& job;
};

/// Jobs that differ only in their bases and sums, and so list and sort their digits once. If one has resident bases,
/// all have, with the same copies and count.
using Together = std::span<const Member>;
constexpr size_t most_together = 4;

}  // namespace secant::msm
