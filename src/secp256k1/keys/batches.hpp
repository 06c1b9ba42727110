// The host's side of each operation with secret keys: from the caller's columns to records, and back.
#pragma once

#include "secp256k1/batches.hpp"

namespace secant::secp256k1::keys {

struct PublicKeyBatch {
    size_t count;
    device::Column secrets;
    bool reduces;
    device::Output keys;
    secant_verdict* verdicts;
};

struct SigningBatch {
    size_t count;
    device::Column messages, secrets, aux;
    device::Output signatures;
    secant_verdict* verdicts;
};

struct EcdhBatch {
    size_t count;
    device::Column secrets, keys;
    device::Output hashes, points;
    secant_verdict* verdicts;
};

struct DerivationBatch {
    size_t count;
    bool are_public;
    device::Column keys, chain_codes;
    const uint32_t* indices;
    device::Output child_keys, child_chain_codes;
    secant_verdict* verdicts;
};

/// The room for a message in the records of BIP-340 signing. Most batches need only the first.
constexpr size_t short_message_bytes = 32, long_message_bytes = 1024;

void run(Runner runner, const PublicKeyBatch& batch, const secant_monitor& monitor);
void run_ecdsa(Runner runner, const SigningBatch& batch, const secant_monitor& monitor);
void run_schnorr(Runner runner, const SigningBatch& batch, const secant_monitor& monitor);
void run(Runner runner, const EcdhBatch& batch, const secant_monitor& monitor);
void run(Runner runner, const DerivationBatch& batch, const secant_monitor& monitor);

/// Fills `to` from the start of `from`, or with zeros unless the verdict is valid.
void give(std::span<uint8_t> to, const uint8_t* from, secant_verdict verdict);
/// The same from a point as the kernels write it, to one of 32 (x only), 33 or 65 bytes.
void give_point(std::span<uint8_t> to, const uint8_t* from, secant_verdict verdict);

}  // namespace secant::secp256k1::keys
