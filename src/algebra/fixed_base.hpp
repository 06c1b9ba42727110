// The table of multiples of a curve's generator, on a device. fixed_base.h has its layout.
#pragma once

#include "device/device.hpp"

namespace secant::algebra {

struct FixedBaseTable {
    device::Buffer points;
    uint32_t width = 0;
};

struct CurveSizes {
    size_t element_bytes;
    size_t scalar_bits;
};

/// The widest digits that pay on this device, and whose table takes at most a quarter of its memory cap.
uint32_t fixed_base_width(const device::Device& device, CurveSizes curve);

/// `module` includes algebra/fixed_base_table.h. While it is built, the table takes twice its size.
FixedBaseTable build_fixed_base_table(device::Device& device, const device::Module& module, CurveSizes curve,
                                      uint32_t width);

}  // namespace secant::algebra
