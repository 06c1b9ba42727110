// The HIP back end, for AMD's GPUs. It has never run on one.
#pragma once

#include <vector>

#include "device/device.hpp"

namespace secant::device::hip {

/// Throws the reason if there are none.
std::vector<Candidate> find_devices();

}  // namespace secant::device::hip
