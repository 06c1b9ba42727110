// How a drop-in library of this project runs an operation that only it has. This is no public interface: it may change
// with any release.
#pragma once

#include "runtime/operation.hpp"
#include "secant/context.h"

extern "C" {

/// For an operation without flags or outputs. It refuses a caller that was built for another `version` of Secant.
SECANT_API secant_status secant_extension_call(const char* version, secant_context* context,
                                               const secant::runtime::Operation& operation, size_t count,
                                               const secant_column* inputs, secant_verdict* verdicts);

/// secp256k1::generator_table, for the operation's launches.
// NOLINTNEXTLINE(clang-diagnostic-return-type-c-linkage): only the name is C's
SECANT_API const secant::runtime::Table& secant_extension_generator_table(secant::runtime::Runtime& runtime);
}
