// The host's side of each operation: from the caller's columns to records, and back.
#pragma once

#include "device/column.hpp"
#include "device/pipeline/pipeline.hpp"

namespace secant::secp256k1 {

/// An operation that is ready on a device.
struct Runner {
    device::Pipeline& pipeline;
    const device::Operation& operation;
};

struct EcdsaBatch {
    size_t count;
    device::Column messages, keys, signatures;
    bool der, reject_high_s;
    secant_verdict* verdicts;
    bool little_endian = false;
};

struct SchnorrBatch {
    SchnorrBatch part(size_t first, size_t length) const;

    size_t count;
    device::Column messages, keys, signatures;
    secant_verdict* verdicts;
};

struct RecoveryBatch {
    size_t count;
    device::Column messages, signatures, recovery_ids;
    bool reject_high_s;
    device::Output keys, addresses;
    secant_verdict* verdicts;
};

struct SampleBatch {
    size_t count;
    uint64_t seed;
    bool schnorr;
    device::Output messages, keys, signatures;
};

void run(Runner runner, const EcdsaBatch& batch, const secant_monitor& monitor);
void run(Runner runner, const SchnorrBatch& batch, const secant_monitor& monitor);
void run(Runner runner, const RecoveryBatch& batch, const secant_monitor& monitor);
void run(Runner runner, const SampleBatch& batch, const secant_monitor& monitor);

}  // namespace secant::secp256k1
