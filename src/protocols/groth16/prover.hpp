// Groth16 proofs under one key, on all devices of a context. No proof is given out before it has been verified.
#pragma once

#include "protocols/groth16/device_key.hpp"
#include "protocols/groth16/verifier.hpp"
#include "runtime/devices.hpp"

namespace secant::groth16 {

/// Safe to use from many threads.
class Prover {
public:
    /// Nothing refers to the source afterwards.
    Prover(runtime::Devices& devices, const Source& zkey, const secant_groth16_options& options,
           const secant_monitor& monitor);

    struct Proof {
        std::vector<uint8_t> points, public_values;
    };

    /// Throws SECANT_UNSATISFIED for a witness that breaks a constraint, and refuses a device whose sums are wrong.
    /// `stages` may be null.
    Proof prove(const Array& witness, const secant_monitor& monitor, secant_groth16_stages* stages) const;

    const ProvingKey& key() const { return *key_; }
    const std::shared_ptr<const Verifier>& verifier() const { return verifier_; }
    size_t device_bytes() const { return on_devices_->any().bytes(); }

private:
    struct Attempt;

    std::vector<uint8_t> public_values(const Array& witness) const;
    [[noreturn]] void blame(const Array& witness, const std::list<Attempt>& attempts,
                            const secant_monitor& monitor) const;

    runtime::Devices& devices_;
    Runtime& host_;
    std::shared_ptr<const Verifier> verifier_;
    std::unique_ptr<ProvingKey> key_;
    std::unique_ptr<const DeviceKey> on_host_;
    std::unique_ptr<const runtime::OnEachDevice<DeviceKey>> on_devices_;
};

}  // namespace secant::groth16
