// The check of a device as a whole. Each operation has known answers of its own, too.
#pragma once

#include "codegen/field.hpp"
#include "runtime/runtime.hpp"

namespace secant::runtime {

/// A wrong answer refuses the device.
void check_device(Runtime& runtime);

/// Runs the kernel of a FieldSelfTest under the name that it has in the module. A wrong answer refuses the device.
void check_field(Runtime& runtime, const device::Module& module, std::string_view kernel, const codegen::Field& field,
                 const codegen::Number& u_squared = 0);

}  // namespace secant::runtime
