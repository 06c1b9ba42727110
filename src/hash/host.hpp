// The kernel dialect and SHA-256, for host code. Include it before any kernel text: a call can then be cancelled in the
// middle of a long message.
#pragma once

#include "runtime/progress.hpp"

#define AFTER_HASHING(bytes) ((bytes) % (1 << 20) == 0 ? secant::runtime::cancellation_point() : (void)0)

#include "codegen/prelude/cpp.h"
#include "hash/sha256.h"
