// BIP-340 verification that checks a large batch as a few sums, for as long as its signatures are valid.
#pragma once

#include "device/first_use.hpp"
#include "msm/engine.hpp"
#include "poly/workspace.hpp"
#include "secp256k1/engine.hpp"

namespace secant::secp256k1 {

/// Safe to use from many threads.
class SchnorrSums {
public:
    /// Making terms takes a card less time than packing them takes the host, so `pipeline` is one for such work.
    SchnorrSums(device::Device& device, device::Pipeline& pipeline, Engine& signatures, msm::Engine& msm,
                poly::Workspaces& workspaces)
        : device_(device), pipeline_(pipeline), signatures_(signatures), msm_(msm), workspaces_(workspaces) {}

    /// Gives the verdicts that verifying each item would. The first items are verified so. If none is invalid, the rest
    /// go in sums until one fails, and what is left then is verified item by item again.
    void verify(const SchnorrBatch& batch, const secant_monitor& monitor);

private:
    bool gives_known_answers();

    device::Device& device_;
    device::Pipeline& pipeline_;
    Engine& signatures_;
    msm::Engine& msm_;
    poly::Workspaces& workspaces_;
    device::FirstUse first_use_;
};

}  // namespace secant::secp256k1
