// Modules for CUDA that are compiled at run time.
#pragma once

#include "device/binary_cache.hpp"

namespace secant::device::cuda {

/// Machine code for a compute capability such as 90, from the cache or from NVRTC. That is the library SECANT_NVRTC, or
/// else the one of this build's CUDA release. `driver` only enters the cache's key.
std::string compile_cubin(const std::string& source, int capability, const std::string& driver, BinaryCache& cache);

}  // namespace secant::device::cuda
