// Batch verification of BIP-340 signatures.
#pragma once

#include "runtime/operation.hpp"

namespace secant::secp256k1 {

/// Gives the verdicts that verifying each item would. The first items are verified so. If none is invalid, the rest go
/// through batch verification until a batch fails, and what is left then is verified item by item again.
void verify_schnorr_in_batches(runtime::Execution& execution, const runtime::Items& items);

}  // namespace secant::secp256k1
