// What a back end calls in order to run a kernel, printed from the kernel's signature.
#pragma once

#include "codegen/kernel_text.hpp"
#include "codegen/target.hpp"

namespace secant::codegen {

/// Each kernel gets `entry_NAME`. A SHARED pointer is passed to CUDA and HIP as an offset into the dynamic
/// shared memory, and a GLOBAL one to OpenCL as a buffer and an offset. C++ gets the array `table` of device::CpuEntry.
std::string entry_points(const std::vector<Kernel>& kernels, Language language, const std::string& table);

}  // namespace secant::codegen
