// BIP-340 signatures that follow one another in a call, and the one MSM that checks them all.
#pragma once

#include "runtime/execution.hpp"
#include "runtime/operation.hpp"

namespace secant::secp256k1 {

/// The items go up by copies alone. In a pipeline each chunk would also wait for its kernel, so the host would stop
/// packing whenever the device is adding up another batch.
class SignatureBatch {
public:
    /// Of device memory, for each item.
    static const size_t item_bytes;

    /// Loads the kernels, and the first time tries them on known answers.
    static void load(runtime::Runtime& runtime);

    /// With memory for `most` items.
    SignatureBatch(runtime::Runtime& runtime, size_t most);

    size_t count() const { return count_; }

    /// Uploads the next items, while the device makes the terms of those before.
    void take(const runtime::Items& items);

    /// Gives the items their verdicts, or returns false if it cannot. Leaves the batch empty. It holds `turn` while it
    /// needs the scratch of an MSM.
    bool verify(std::mutex& turn);

private:
    void make_terms();

    runtime::Execution execution_;
    const device::Module& module_;
    runtime::Pointer records_, codes_, terms_, products_, seed_;
    secant_verdict* verdicts_ = nullptr;
    size_t count_ = 0, with_terms_ = 0;
};

}  // namespace secant::secp256k1
