#include "algebra/fixed_base.hpp"

#include <algorithm>

#include "algebra/fixed_base_table.kernels.hpp"

namespace secant::algebra {
namespace {

size_t entries(CurveSizes curve, uint32_t width) { return ((curve.scalar_bits - 1) / width + 1) << (width - 1); }
size_t bytes(CurveSizes curve, uint32_t width) { return entries(curve, width) * 2 * curve.element_bytes; }

}  // namespace

uint32_t fixed_base_width(const device::Device& device, CurveSizes curve) {
    // For 256 bits: 16 additions from 32 MiB on a GPU. A CPU gets 22 from 2.75 MiB, which stays in its cache and takes
    // it milliseconds to build.
    uint32_t width = device.properties().is_gpu ? 16 : 12;
    while (width > 1 && bytes(curve, width) > device.memory().cap() / 4) --width;
    return width;
}

FixedBaseTable build_fixed_base_table(device::Device& device, const device::Module& module, CurveSizes curve,
                                      uint32_t width) {
    // Long enough that a lane's own doublings and inversions cost less than its additions.
    const uint32_t run = std::min(1U << (width - 1), 128U);
    FixedBaseTable table{device.allocate(bytes(curve, width)), width};
    const device::Buffer scratch = device.allocate(bytes(curve, width));
    const auto stream = device.make_stream();
    const auto kernel = kernels::build_fixed_base_table;
    stream->launch(module, kernel, module.cover(kernel, entries(curve, width) / run), table.points.at(), scratch.at(),
                   width, run);
    stream->wait();
    return table;
}

}  // namespace secant::algebra
