// The check of a device as a whole. Each operation has known answers of its own, too.
#pragma once

#include "device/device.hpp"

namespace secant::curves {

/// A wrong answer refuses the device.
void check_device(device::Device& device);

}  // namespace secant::curves
