// Batches of the AEAD itself.
#pragma once

#include "hash/aead/messages.hpp"
#include "secant/aead.h"

namespace secant::aead {

struct AeadBatch {
    size_t count;
    runtime::Column keys, nonces, associated, inputs;
    bool seals, splits_pad;
    const secant_room* outputs;
    secant_verdict* verdicts;
};

void run(runtime::Execution& execution, const AeadBatch& batch);

/// Gives an item a verdict other than valid, and the zeros that go with it.
void reject(secant_verdict& verdict, uint8_t code, secant_room room);

}  // namespace secant::aead
