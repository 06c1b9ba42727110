#include "msm/pairs.hpp"

#include <cmath>

#include "codegen/prelude/cpp.h"
#include "msm.modules.hpp"
#include "msm/costs.hpp"
#include "msm/modules.hpp"
#include "msm/pairs.kernels.hpp"
#include "msm/records.h"
#include "msm/regions.hpp"
#include "runtime/column.hpp"

namespace secant::msm {
namespace {

/// With more, the inversions of an H200's lanes take less than 3% already.
constexpr size_t most_pairs_of_a_lane = 512;
/// So that a context can keep the scratch between calls.
constexpr size_t least_share_of_memory = 36;

size_t resident_pair_lanes(const ec::Group& group, const device::Properties& device) {
    return size_t{device.compute_units} * accumulate_group_size * PAIR_GROUPS(group.coordinate_bytes);
}

/// Small multiples of the generator and the sort's padding, so that equal, opposite and infinite points meet. So many
/// buckets take both passes of the sort.
bool gives_known_answer(runtime::Runtime& runtime, const ec::Group& group) {
    constexpr u32 levels = 3, buckets = 2048;
    std::vector<Entry> entries;
    for (const u32 term : {0U, 0U, 2U, 3U, 2U, 4U, 4U})
        entries.push_back({buckets - 1, term});  // 1 + 1 + 2 − 2 + 2 + 3 + 3
    entries.push_back({0, 4});
    const size_t count = entries.size();
    entries.resize(2 << levels);
    const auto multiples = [&](std::initializer_list<unsigned> factors) {
        std::vector<uint8_t> points;
        for (const unsigned times : factors) runtime::append(points, group.generator(true, times));
        return points;
    };
    const Pairs pairs(group, runtime.properties(), entries.size(), levels);
    const device::Module& sorts = runtime.kernels.module(modules::msm_sort);
    runtime::Execution execution(runtime);
    const Sort sort{execution.upload(entries),
                    execution.scratch(entries.size() * sizeof(Entry)),
                    execution.scratch(sort_counter_bytes(buckets)),
                    count,
                    buckets,
                    levels};
    const device::Pointer memory = execution.scratch(pairs.bytes()), points = execution.upload(multiples({1, 2, 3}));
    const Sorted list = enqueue_sort(execution.stream(), sorts, runtime.properties(), sort);
    const Pairs::Shorter sums = pairs.enqueue(execution, memory, list, points);
    return execution.download(sums.points, 2 * group.affine_bytes()) == multiples({3, 10});
}

}  // namespace

Pairs::Pairs(const ec::Group& group, const device::Properties& device, size_t entries, uint32_t levels,
             size_t most_bytes)
    : group_(group), device_(device), levels_(levels) {
    const size_t blocks = std::max<size_t>(entries >> levels, 1);
    lanes_ =
        std::min(resident_pair_lanes(group, device), ceil_div(blocks, accumulate_group_size) * accumulate_group_size);
    const size_t fitting =
        std::min(most_bytes, device.memory / least_share_of_memory) / lanes_ / group.jacobian_bytes();
    const size_t rows =
        std::clamp<size_t>(std::min(fitting, most_pairs_of_a_lane) >> (levels - 1), 1, ceil_div(blocks, lanes_));
    most_pairs_ = rows << (levels - 1);
    Regions regions;
    totals_ = regions.add(blocks * group.affine_bytes());
    shorter_ = regions.add(blocks * sizeof(Entry));
    length_ = regions.add(sizeof(u32));
    sums_ = regions.add((most_pairs_ + 1) * lanes_ * group.affine_bytes());
    products_ = regions.add(most_pairs_ * lanes_ * group.coordinate_bytes);
    bytes_ = regions.bytes;
}

bool Pairs::are_possible(const ec::Group& group, const device::Properties& device) {
    return device.bandwidth != 0 && group.coordinate_bytes > 32 &&
           (modules::msm_pairs.find(group.curve->name, group.which) != nullptr || !is_compiled_in(group.curve->name));
}

const device::Module& Pairs::load(runtime::Runtime& runtime, const ec::Group& group) {
    const device::Module& module = group.module(runtime, modules::msm_pairs);
    runtime.kernels.self_test(&module, "batched affine addition", [&] { return gives_known_answer(runtime, group); });
    return module;
}

/// The figures are an H200's. There an XYZZ addition takes a multiprocessor 0.61 clocks for each square of its words in
/// G1, and an affine one moves 6.3 points, at no more than 70% of the bandwidth. The first level costs more, as it
/// reads scattered points twice.
double Pairs::cost(double entries) const {
    const bool is_g2 = group_.which == codegen::Group::g2;
    const double clocks = 0.61 * addition_weight(group_);
    const double moving = 6.3 * static_cast<double>(group_.affine_bytes()) / (0.7 * device_.bandwidth) / clocks;
    const double pair = std::max(least_affine_cost, moving);
    // In XYZZ additions, for each pair of the first level and for each inversion.
    const double gathering = is_g2 ? 0.06 : 0.15, inversion = is_g2 ? 2.5 : 8;
    const double turns = std::ceil(entries / 2 / static_cast<double>(most_pairs_ * lanes_));
    const double left = entries / (1U << levels_), lanes = static_cast<double>(resident_pair_lanes(group_, device_));
    return (entries - left) * pair + entries / 2 * gathering + left + turns * levels_ * inversion * lanes;
}

Pairs::Shorter Pairs::enqueue(runtime::Execution& execution, device::Pointer memory, Sorted list,
                              device::Pointer points) const {
    const device::Module& module = load(execution.runtime, group_);
    execution.stream().launch(module, kernels::add_pairs,
                              module.cover(kernels::add_pairs, lanes_, accumulate_group_size), memory + totals_,
                              memory + shorter_, memory + length_, list.entries, list.length, points, levels_,
                              narrow(most_pairs_), memory + sums_, memory + products_);
    return {{memory + shorter_, memory + length_}, memory + totals_};
}

}  // namespace secant::msm
