// RFC 9591's check of signature shares, for FROST(secp256k1, SHA-256).
#pragma once

#include "runtime/column.hpp"
#include "runtime/execution.hpp"

namespace secant::secp256k1 {

/// The members are those of secant_frost_signings and secant_frost_shares.
struct FrostShares {
    std::span<const size_t> signers;  ///< of each signing
    runtime::Column group_keys, messages;
    size_t count;
    runtime::Column identifiers, hiding, binding, keys, shares;
    secant_verdict* verdicts;
};

/// It begins the execution's progress.
void verify_frost_shares(runtime::Execution& execution, const FrostShares& batch);

}  // namespace secant::secp256k1
