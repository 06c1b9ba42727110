// BIP-340 signatures that follow one another in a batch, and the sum that checks them all.
#pragma once

#include <mutex>

#include "msm/engine.hpp"
#include "poly/workspace.hpp"
#include "secp256k1/batches.hpp"

namespace secant::secp256k1 {

/// The items go up by copies alone. In a pipeline each chunk would also wait for its kernel, so the host would stop
/// packing whenever the device is adding up another sum.
class SchnorrSum {
public:
    /// Of device memory, for each item.
    static const size_t item_bytes;

    /// It takes room for `most` items from `space`, and needs that stream for itself.
    SchnorrSum(poly::Workspace& space, device::Transfers& transfers, size_t most);

    size_t count() const { return count_; }

    /// Uploads the next items, while the device makes the terms of those before.
    void take(const SchnorrBatch& batch);

    /// Gives the items their verdicts, or returns false if it cannot. Leaves the sum empty. It holds `turn` while it
    /// needs the workspace of an MSM.
    bool settle(msm::Engine& msm, std::mutex& turn);

private:
    void make_terms();

    device::Stream& stream_;
    device::Transfers& transfers_;
    const device::Module& module_;
    device::Pointer records_, codes_, terms_, products_, seed_;
    secant_verdict* verdicts_ = nullptr;
    size_t count_ = 0, with_terms_ = 0;
};

}  // namespace secant::secp256k1
