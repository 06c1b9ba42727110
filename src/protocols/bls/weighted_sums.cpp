#include "protocols/bls/weighted_sums.hpp"

#include "ec/layout_flags.h"
#include "msm/modules.hpp"
#include "msm/msm.hpp"
#include "protocols/bls/decoding.hpp"

namespace secant::bls {
namespace {

using runtime::Array;

/// Shorter sums spend more on reducing buckets than they save.
constexpr size_t shortest_msm = 32;

/// Fewer terms spend more on an MSM's twenty launches, which on a CPU cost as much as waking its threads.
size_t fewest_terms(const device::Properties& device) {
    return shortest_msm * (device.is_gpu ? 16 : std::min(device.compute_units, 16U));
}

}  // namespace

std::vector<uint8_t> weighted_sums(Placement& placement, const ec::Group& group, runtime::Bytes points,
                                   const ec::Terms& terms) {
    const size_t count = terms.ends.size(), size = group.affine_bytes();
    const auto start = [&](size_t sum) { return sum == 0 ? 0 : terms.ends[sum - 1]; };
    size_t length = 0;
    for (size_t sum = 0; sum < count; ++sum) length = std::max(length, terms.ends[sum] - start(sum));
    if (length < shortest_msm || terms.indices.size() < fewest_terms(placement.execution.runtime.properties()) ||
        count * length > 2 * terms.indices.size())
        return sum_points(placement, group, points, terms);

    // Shorter sums are padded with weights of 0.
    std::vector<uint64_t> weights(count * length);
    std::vector<uint32_t> indices(count * length);
    for (size_t sum = 0; sum < count; ++sum) {
        std::copy_n(terms.weights.data() + start(sum), terms.ends[sum] - start(sum), &weights[sum * length]);
        std::copy_n(terms.indices.data() + start(sum), terms.ends[sum] - start(sum), &indices[sum * length]);
    }
    std::vector<uint8_t> sums(count * size);
    placement.run(terms.indices.size(), [&](Execution& execution) {
        execution.fit(1, [&](size_t) {
            const runtime::Pointer bases =
                execution.gather(indices.size(), size, [&](size_t i) { return point_at(points, group, indices[i]); });
            msm::enqueue(execution, group,
                         {.bases = Array::on_device(bases, indices.size(), size, layout_stored | layout_trusted),
                          .base_step = length,
                          .scalars = Array::of(weights, sizeof(uint64_t)),
                          .sums = Array::of(sums, size, layout_stored)});
        });
    });
    return sums;
}

void load_weighted_sums(Placement& placement, const ec::Group& group) {
    placement.run(0, [&](Execution& execution) { msm::load_modules(execution.runtime, group); });
}

}  // namespace secant::bls
