// Batches of the AEAD itself.
#pragma once

#include "aead/messages.hpp"
#include "secant/aead.h"

namespace secant::aead {

struct AeadBatch {
    size_t count;
    device::Column keys, nonces, associated, inputs;
    bool seals, splits_pad;
    const secant_room* outputs;
    secant_verdict* verdicts;
};

void run(Runner runner, const AeadBatch& batch, const secant_monitor& monitor);

/// Gives an item a verdict other than valid, and the zeros that go with it.
void reject(secant_verdict& verdict, uint8_t code, secant_room room);

}  // namespace secant::aead
