// The tables of multiples of secp256k1's generator. Each is built on first use, and stays.
#pragma once

#include "runtime/operation.hpp"

namespace secant::secp256k1 {

/// That of ec/fixed_base.h.
const runtime::Table& generator_table(runtime::Runtime& runtime);
/// That of ec/secret_multiply.h, whose width is fixed.
const runtime::Table& secret_generator_table(runtime::Runtime& runtime);

}  // namespace secant::secp256k1
