// The check that a kernel must pass on a device before its results are trusted. GPU compilers do miscompile.
#pragma once

#include "secp256k1/engine.hpp"

namespace secant::secp256k1 {

/// Runs valid, invalid and malformed items through the very kernel, tables and pipeline that callers will get.
bool gives_known_answers(Task task, Runner runner);
/// `holds` takes a batch as one sum.
bool sums_give_known_answers(const std::function<bool(const SchnorrBatch&)>& holds);

}  // namespace secant::secp256k1
