// Verification of BLS signatures in Ethereum's scheme: e(key, H(message)) = e(G, signature).
#pragma once

#include "protocols/bls/lists.hpp"

namespace secant::bls {

struct Sets {
    Sets from(size_t first) const {
        return {messages.from(first), keys.from(first), signatures.from(first), allows_no_keys};
    }

    Column messages;
    Lists keys;
    Column signatures;
    bool allows_no_keys;  ///< with the infinity signature
};

/// It begins the execution's progress, which counts sets.
void verify(Execution& execution, const Sets& sets, size_t count, secant_verdict* verdicts);

/// One signature over `count` pairs of a key and a message.
secant_verdict aggregate_verify(Execution& execution, size_t count, const Column& messages, const Column& keys,
                                Bytes signature);

}  // namespace secant::bls
