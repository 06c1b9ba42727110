// Many sums of listed points, of any lengths.
#pragma once

#include "ec/group.hpp"
#include "runtime/column.hpp"
#include "runtime/placement.hpp"

namespace secant::ec {

/// Fewer than 2^31 in all.
struct Terms {
    std::vector<uint32_t> indices;  ///< of the points
    std::vector<size_t> ends;       ///< for each sum, the term after its last
    std::vector<uint64_t> weights;  ///< one for each term, or none

    void end_sum() { ends.push_back(indices.size()); }
};

/// Points and sums are affine, in the kernels' own form. `points` gives them for the execution that is chosen: on the
/// host, or on its device.
std::vector<uint8_t> sum_points(runtime::Placement& placement, const Group& group,
                                const std::function<Array(Execution&)>& points, const Terms& terms);

inline std::vector<uint8_t> sum_points(runtime::Placement& placement, const Group& group, runtime::Bytes points,
                                       const Terms& terms) {
    return sum_points(
        placement, group, [&](Execution&) { return Array::of(points, group.affine_bytes()); }, terms);
}

}  // namespace secant::ec
