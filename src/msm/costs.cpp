#include "msm/costs.hpp"

#include "codegen/prelude/cpp.h"
#include "msm/records.h"

namespace secant::msm {

double addition_weight(const ec::Group& group) {
    const double words = group.curve->base.storage_bits / 32.0;
    return words * words * (group.which == codegen::Group::g2 ? 3.5 : 1);
}

size_t resident_lanes(const ec::Group& group, const device::Properties& device) {
    const size_t groups = ACCUMULATE_GROUPS(group.coordinate_bytes);
    return size_t{device.compute_units} * (device.is_gpu ? accumulate_group_size * groups : 1);
}

}  // namespace secant::msm
