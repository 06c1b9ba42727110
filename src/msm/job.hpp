// Sums of scalar multiples, as a caller asks for them.
#pragma once

#include "msm/bases.hpp"

namespace secant::msm {

/// Sum j takes `terms` scalars from j·terms on, and bases from j·base_step on.
struct Job {
    size_t terms() const { return sums.count == 0 ? 0 : scalars.count / sums.count; }

    Operand bases{};                  ///< from the first one that is used
    const Bases* resident = nullptr;  ///< if `bases` is a part of its first copy
    size_t base_step = 0;
    Operand scalars{};
    bool sparse = false;  ///< whether a Density says which terms have a base
    Operand sums{};
    uint32_t width = 0;  ///< 0 lets the plan choose
};

}  // namespace secant::msm
