#include "ec/fixed_base.hpp"

#include <algorithm>

#include "ec/fixed_base_table.kernels.hpp"

namespace secant::ec {
namespace {

size_t entries(CurveSizes curve, uint32_t width) { return ((curve.scalar_bits - 1) / width + 1) << (width - 1); }
size_t bytes(CurveSizes curve, uint32_t width) { return entries(curve, width) * 2 * curve.element_bytes; }

}  // namespace

runtime::Table build_fixed_base_table(runtime::Runtime& runtime, const device::Module& module, CurveSizes curve,
                                      Widths widths) {
    // For 256 bits: 16 additions from 32 MiB on a GPU. A CPU gets 22 from 2.75 MiB, which stays in its cache and takes
    // it milliseconds to build.
    uint32_t width = std::min(widths.most, runtime.properties().is_gpu ? 16U : 12U);
    runtime::Table table;
    runtime::Execution execution(runtime);
    const size_t allowed = std::min(bytes(curve, width), runtime.memory.allowance(runtime::Use::large_table));
    execution.fit(std::max<size_t>(allowed, 1), [&](size_t most) {
        while (width > widths.least && bytes(curve, width) > most) --width;
        table = {};
        table = {execution.allocate(bytes(curve, width)), width};
        const device::Buffer scratch = execution.allocate(bytes(curve, width));
        // Long enough that a lane's own doublings and inversions cost less than its additions.
        const uint32_t run = std::min(1U << (width - 1), 128U);
        execution.launch(module, kernels::build_fixed_base_table, entries(curve, width) / run, table.memory.at(),
                         scratch.at(), width, run);
        execution.wait();
    });
    return table;
}

}  // namespace secant::ec
