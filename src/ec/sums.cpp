#include "ec/sums.hpp"

#include <numeric>

#include "ec.modules.hpp"
#include "ec/sums.kernels.hpp"
#include "runtime/runs.hpp"

namespace secant::ec {
namespace {

/// A run ends with an inversion, which costs about as much as six additions.
constexpr size_t shortest_plain_run = 8, longest_plain_run = 256;
/// With this many terms in a run, the doublings that they share are a tenth of its work.
constexpr size_t longest_weighted_run = 16;
/// Additions that take as long as the lanes for which Placement is made.
constexpr size_t additions_per_lane = 64;

std::vector<uint8_t> sums_on(Execution& execution, const device::Module& module, const Group& group,
                             const Array& points, const Terms& terms) {
    const size_t size = group.affine_bytes(), busy = execution.runtime.busy_lanes();
    Pointer addends = execution.input(points).device, indices = execution.upload(terms.indices);
    const Pointer weights = execution.upload(terms.weights);
    std::vector<size_t> ends = terms.ends;
    for (uint32_t weight_bits = terms.weights.empty() ? 0 : 64;; weight_bits = 0) {
        const size_t each = ends.back() / (2 * busy);
        const runtime::Runs runs(ends, weight_bits != 0 ? std::clamp<size_t>(each, 1, longest_weighted_run)
                                                        : std::clamp(each, shortest_plain_run, longest_plain_run));
        const Pointer sums = execution.cleared_scratch(runs.count() * size);
        execution.launch(module, kernels::sum_points, runs.count(), sums, addends, indices, weights,
                         execution.upload(runs.starts), weight_bits, narrow(runs.count()));
        if (runs.count() == ends.size()) return execution.download(sums, runs.count() * size);
        std::vector<uint32_t> in_order(runs.count());
        std::iota(in_order.begin(), in_order.end(), 0);
        addends = sums;
        indices = execution.upload(in_order);
        ends = runs.ends;
    }
}

/// G + G + 3·2G is 8G.
bool gives_known_answers(Runtime& runtime, const device::Module& module, const Group& group) {
    std::vector<uint8_t> points = group.generator(true);
    std::ranges::copy(group.generator(true, 2), std::back_inserter(points));
    const Terms terms{{0, 0, 1}, {3}, {1, 1, 3}};
    Execution execution(runtime);
    return std::ranges::equal(sums_on(execution, module, group, Array::of(points, group.affine_bytes()), terms),
                              group.generator(true, 8));
}

}  // namespace

std::vector<uint8_t> sum_points(runtime::Placement& placement, const Group& group,
                                const std::function<Array(Execution&)>& points, const Terms& terms) {
    std::vector<uint8_t> sums;
    const size_t lanes = terms.weights.size() + (terms.indices.size() + terms.ends.size()) / additions_per_lane;
    placement.run(lanes, [&](Execution& execution) {
        const device::Module& module = group.module(execution.runtime, modules::ec_sums);
        execution.runtime.kernels.self_test(&module, "sums of points",
                                            [&] { return gives_known_answers(execution.runtime, module, group); });
        if (terms.ends.empty()) return;
        execution.fit(1, [&](size_t) { sums = sums_on(execution, module, group, points(execution), terms); });
    });
    return sums;
}

}  // namespace secant::ec
