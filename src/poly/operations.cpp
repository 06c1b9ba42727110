#include "poly/operations.hpp"

#include "device/rounding.hpp"
#include "poly/operations.kernels.hpp"

namespace secant::poly {
namespace {

/// Groups that take `per_group` elements each.
device::Grid groups_for(size_t count, size_t per_group, uint32_t group_size) {
    const size_t groups = ceil_div(count, per_group);
    device::require_argument(groups <= INT32_MAX, "the array is too long for one launch");
    return {static_cast<uint32_t>(groups), group_size};
}

}  // namespace

void Operations::combine(Combination combination, const Operand& a, const Operand& b, const Operand& factor,
                         const Operand& out) const {
    const size_t count = a.bytes / element_bytes;
    const device::Pointer first = space.input(a), second = space.input(b), k = space.input(factor),
                          result = space.output(out);
    space.stream().launch(module, kernels::combine_elements,
                          groups_for(count, combine_block, module.group_size(kernels::combine_elements.name, 128)),
                          result, first, second, k, count, static_cast<uint32_t>(combination), montgomery);
    space.deliver(out, result);
}

void Operations::invert(const Operand& in, const Operand& out) const {
    const size_t count = in.bytes / element_bytes;
    const device::Pointer values = space.input(in), result = space.output(out), scratch = space.room(in.bytes);
    const uint32_t group_size = module.group_size(kernels::invert_elements.name, 128);
    space.stream().launch(module, kernels::invert_elements,
                          groups_for(count, size_t{invert_run} * group_size, group_size), result, values, scratch,
                          count, montgomery);
    space.deliver(out, result);
}

void Operations::scan(Recurrence recurrence, const Operand& in, size_t width, const Operand& z, const Operand& states,
                      const Operand& totals) const {
    struct Level {
        device::Pointer values;
        size_t count;
    };
    const device::Pointer point = space.input(z), result = space.output(states);
    std::vector<Level> levels{{space.input(in), in.bytes / element_bytes}};
    do {
        const size_t runs = std::max<size_t>(ceil_div(ceil_div(levels.back().count, width), scan_run), 1) * width;
        levels.push_back({space.room(runs * element_bytes), runs});
    } while (levels.back().count != width);

    const auto launch = [&](auto kernel, uint32_t level, auto... outputs) {
        const size_t runs = levels[level + 1].count;
        space.stream().launch(module, kernel, module.cover(kernel, runs), outputs..., static_cast<uint32_t>(runs),
                              levels[level].values, point, levels[level].count, width, level,
                              static_cast<uint32_t>(recurrence), montgomery);
    };
    const auto top = static_cast<uint32_t>(levels.size() - 1);
    for (uint32_t level = 0; level < top; ++level)
        if (level + 1 < top || totals.bytes != 0) launch(kernels::fold_runs, level, levels[level + 1].values);
    if (states.bytes != 0) {
        for (uint32_t level = top; level-- > 0;)
            launch(kernels::scan_runs, level, level == 0 ? result : levels[level].values, levels[level + 1].values);
        space.deliver(states, result);
    }
    space.deliver(totals, levels.back().values);
}

}  // namespace secant::poly
