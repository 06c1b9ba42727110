// The CUDA back end, over the driver API.
#pragma once

#include <vector>

#include "device/device.hpp"

namespace secant::device::cuda {

/// Throws the reason if there are none.
std::vector<Candidate> find_devices();

}  // namespace secant::device::cuda
