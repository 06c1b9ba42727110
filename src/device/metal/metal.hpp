// The Metal back end, for Apple's GPUs. It has never run on one.
#pragma once

#include <vector>

#include "device/device.hpp"

namespace secant::device::metal {

/// Throws the reason if there are none.
std::vector<Candidate> find_devices();

}  // namespace secant::device::metal
