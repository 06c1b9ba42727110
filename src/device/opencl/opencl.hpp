// The OpenCL 1.2 back end.
#pragma once

#include <vector>

#include "device/device.hpp"

namespace secant::device::opencl {

/// The devices of all platforms that answer, GPUs first. Throws the reason if there are none.
std::vector<Candidate> find_devices();

}  // namespace secant::device::opencl
