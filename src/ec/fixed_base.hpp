// The table of multiples of a curve's generator, on a device. fixed_base.h has its layout.
#pragma once

#include "runtime/execution.hpp"
#include "runtime/operation.hpp"

namespace secant::ec {

struct CurveSizes {
    size_t element_bytes;
    size_t scalar_bits;
};

/// Of digits, in bits.
struct Widths {
    uint32_t least = 1, most = UINT32_MAX;
};

/// With the widest digits that pay on this device and fit its memory. `module` includes
/// ec/fixed_base_table.h. While it is built, the table takes twice its size.
runtime::Table build_fixed_base_table(runtime::Runtime& runtime, const device::Module& module, CurveSizes curve,
                                      Widths widths);

}  // namespace secant::ec
