// BIP-324's packets. The host keeps the ciphers and the length fields; the device does the rest.
#pragma once

#include "hash/aead/rfc8439.hpp"

namespace secant::aead {

struct PacketBatch {
    size_t count;
    secant_bip324_cipher* const* ciphers;
    runtime::Column associated, inputs;
    const secant_room* outputs;
    secant_verdict* verdicts;
};

void encrypt_packets(runtime::Execution& execution, const PacketBatch& batch, const uint8_t* decoys);
void decrypt_packets(runtime::Execution& execution, const PacketBatch& batch, uint8_t* decoys);

/// The size of the packet that begins with these 3 bytes. The cipher counts it.
size_t next_packet_size(secant_bip324_cipher& cipher, const uint8_t* packet);

}  // namespace secant::aead
