// The CPU back end: groups of one lane, spread over threads.
#pragma once

#include <vector>

#include "device/device.hpp"

namespace secant::device::cpu {

/// One device. Its arithmetic uses mulx and adx if CPUID lists them; SECANT_CPU=portable or adx overrides that.
std::vector<Candidate> find_devices();

}  // namespace secant::device::cpu
