// Limb arithmetic for x86-64 with BMI2 and ADX.
#pragma once

#include "codegen/limbs/emitter.hpp"

namespace secant::codegen {

/// Each carry chain becomes a short asm statement, and the compiler allocates the registers between them. So one
/// emitter serves every field size, and the source needs no -m option.
std::unique_ptr<Emitter> make_x86_emitter();

}  // namespace secant::codegen
