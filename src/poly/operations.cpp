#include "poly/operations.hpp"

#include "device/rounding.hpp"
#include "poly.modules.hpp"
#include "poly/operations.kernels.hpp"

namespace secant::poly {
namespace {

/// Groups that take `per_group` elements each.
device::Grid groups_for(size_t count, size_t per_group, uint32_t group_size) {
    const size_t groups = ceil_div(count, per_group);
    runtime::require(groups <= INT32_MAX, "the array is too long for one launch");
    return {static_cast<uint32_t>(groups), group_size};
}

}  // namespace

Operations::Operations(Execution& execution, const codegen::NamedCurve& curve, bool montgomery)
    : execution_(execution),
      module_(execution.runtime.kernels.module(modules::poly_operations, curve)),
      element_bytes_(curve.scalar.storage_bits / 8),
      montgomery_(montgomery) {
    execution.runtime.kernels.self_test(&module_, "polynomial operations",
                                        [&] { return gives_known_answers(execution.runtime, curve); });
}

void Operations::combine(Combination combination, const Array& a, const Array& b, const Array& factor,
                         const Array& out) const {
    const size_t count = a.count;
    const Pointer first = input(a), second = input(b), k = input(factor), result = output(out);
    execution_.stream().launch(
        module_, kernels::combine_elements,
        groups_for(count, combine_block, module_.group_size(kernels::combine_elements.name, 128)), result, first,
        second, k, count, static_cast<uint32_t>(combination), montgomery_);
    execution_.deliver(out, result);
}

void Operations::invert(const Array& in, const Array& out) const {
    const size_t count = in.count;
    const Pointer values = input(in), result = output(out), scratch = execution_.scratch(in.bytes());
    const uint32_t group_size = module_.group_size(kernels::invert_elements.name, 128);
    execution_.stream().launch(module_, kernels::invert_elements,
                               groups_for(count, size_t{invert_run} * group_size, group_size), result, values, scratch,
                               count, montgomery_);
    execution_.deliver(out, result);
}

void Operations::scan(Recurrence recurrence, const Array& in, size_t width, const Array& z, const Array& states,
                      const Array& totals) const {
    struct Level {
        Pointer values;
        size_t count;
    };
    const Pointer point = input(z), result = output(states);
    std::vector<Level> levels{{input(in), in.count}};
    do {
        const size_t runs = std::max<size_t>(ceil_div(ceil_div(levels.back().count, width), scan_run), 1) * width;
        levels.push_back({execution_.scratch(runs * element_bytes_), runs});
    } while (levels.back().count != width);

    const auto launch = [&](auto kernel, uint32_t level, auto... outputs) {
        const size_t runs = levels[level + 1].count;
        execution_.stream().launch(module_, kernel, module_.cover(kernel, runs), outputs...,
                                   static_cast<uint32_t>(runs), levels[level].values, point, levels[level].count, width,
                                   level, static_cast<uint32_t>(recurrence), montgomery_);
    };
    const auto top = static_cast<uint32_t>(levels.size() - 1);
    for (uint32_t level = 0; level < top; ++level)
        if (level + 1 < top || totals.count != 0) launch(kernels::total_runs, level, levels[level + 1].values);
    if (states.count != 0) {
        for (uint32_t level = top; level-- > 0;)
            launch(kernels::scan_runs, level, level == 0 ? result : levels[level].values, levels[level + 1].values);
        execution_.deliver(states, result);
    }
    execution_.deliver(totals, levels.back().values);
}

}  // namespace secant::poly
