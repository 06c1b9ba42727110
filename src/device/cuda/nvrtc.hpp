// Compiling at run time, with the toolkit's NVRTC.
#pragma once

#include "device/binary_cache.hpp"

namespace secant::device::cuda {

/// Machine code for a GPU of this compute capability; or, if NVRTC is older than the GPU, the newest PTX that it knows.
/// `driver_version` is as the driver counts it, and `driver` only enters the cache's key.
std::string compile_module(const std::string& source, int capability, int driver_version, const std::string& driver,
                           BinaryCache& cache);

}  // namespace secant::device::cuda
