// From OpenCL source to a built program.
#pragma once

#include "device/binary_cache.hpp"
#include "device/opencl/runtime.hpp"

namespace secant::device::opencl {

/// `cache` may be null.
Owned<cl_program> build_program(cl_context context, cl_device_id device, const std::string& source, BinaryCache* cache);

}  // namespace secant::device::opencl
