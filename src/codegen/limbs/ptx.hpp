// Limb arithmetic as PTX carry chains.
#pragma once

#include "codegen/limbs/emitter.hpp"

namespace secant::codegen {

/// A whole function becomes one asm statement, so that the compiler cannot come between a carry and its use.
std::unique_ptr<Emitter> make_ptx_emitter();

}  // namespace secant::codegen
