// BIP-340 verification that checks a large batch as a few sums, for as long as its signatures are valid.
#pragma once

#include "device/first_use.hpp"
#include "secp256k1/engine.hpp"
#include "secp256k1/sums/schnorr_sum.hpp"

namespace secant::secp256k1 {

/// Safe to use from many threads.
class SchnorrSums {
public:
    SchnorrSums(device::Device& device, device::Transfers& transfers, Engine& signatures, msm::Engine& msm,
                poly::Workspaces& workspaces)
        : device_(device), transfers_(transfers), signatures_(signatures), msm_(msm), workspaces_(workspaces) {}

    /// Gives the verdicts that verifying each item would. The first items are verified so. If none is invalid, the rest
    /// go in sums until one fails, and what is left then is verified item by item again.
    void verify(const SchnorrBatch& batch, const secant_monitor& monitor);

private:
    /// Runs `work` on `count` sums of at most `most` items, each in a workspace of its own.
    void with_sums(size_t count, size_t most, const std::function<void(std::span<SchnorrSum>)>& work,
                   std::vector<SchnorrSum> made = {});
    bool gives_known_answers();

    device::Device& device_;
    device::Transfers& transfers_;
    Engine& signatures_;
    msm::Engine& msm_;
    poly::Workspaces& workspaces_;
    device::FirstUse first_use_;
};

}  // namespace secant::secp256k1
