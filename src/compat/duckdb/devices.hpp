// The contexts that all queries of a process share. Each is opened on first use, and never closed.
#pragma once

#include <string>

#include "secant/context.hpp"

namespace secant::frigate {

const Context& cpu_context();
/// What SECANT_DEVICE names; or else all GPUs; or else the CPU.
const Context& best_context();

/// Such as "cuda (2 devices)". It begins with "cpu" just if the context has no GPU.
std::string describe(const Context& context);
bool has_gpu(const Context& context);

}  // namespace secant::frigate
