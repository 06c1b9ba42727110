// The CPU back end: groups of one lane, spread over threads.
#pragma once

#include <vector>

#include "device/device.hpp"

namespace secant::device::cpu {

/// One device. instructions.hpp chooses its arithmetic.
std::vector<Candidate> find_devices();

}  // namespace secant::device::cpu
