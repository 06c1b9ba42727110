// One or many MSMs of equal length, on one device.
#pragma once

#include "msm/bases.hpp"
#include "msm/density.hpp"

namespace secant::msm {

/// Sum j takes `terms` scalars from j·terms on, and bases from j·base_step on.
struct Job {
    size_t terms() const { return sums.count == 0 ? 0 : scalars.count / sums.count; }
    bool is_sparse() const { return density != nullptr && density->is_sparse(); }
    /// If so, kernels read them where they are.
    bool has_stored_bases() const { return bases.is_on_device() && (bases.layout & layout_stored) != 0; }

    Array bases{};                    ///< from the first one that is used
    const Bases* resident = nullptr;  ///< if `bases` is a part of its first copy
    size_t base_step = 0;
    Array scalars{};
    const Density* density = nullptr;
    Array sums{};
    uint32_t width = 0;  ///< 0 lets the plan choose
};

}  // namespace secant::msm
