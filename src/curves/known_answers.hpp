// The check that a compiler got a module's field arithmetic right.
#pragma once

#include "codegen/field.hpp"
#include "device/device.hpp"

namespace secant::curves {

/// Runs the kernel of known_answers.h under the name that it has in the module. A wrong answer refuses the device.
void check_known_answers(device::Device& device, const device::Module& module, const std::string& kernel,
                         const codegen::Field& field);

}  // namespace secant::curves
