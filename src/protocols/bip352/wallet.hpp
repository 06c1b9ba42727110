// A wallet's keys on a device, for the length of one call.
#pragma once

#include <array>
#include <functional>
#include <vector>

#include "device/wipe.hpp"
#include "protocols/bip352/kernels.hpp"

namespace secant::bip352 {

/// One output key that a wallet may have been paid to, and what its spend secret lacks of that key's secret.
struct Derived {
    std::array<uint8_t, 32> key, offset;
};

class Wallet {
public:
    /// `scan_secret` has 32 bytes, and must outlive the wallet. Spend key 0 is the plain one, and 1 + i has labels[i].
    Wallet(const Kernels& on, const uint8_t* scan_secret, Bytes spend_key, std::vector<uint32_t> labels);

    /// What is wrong with its keys, in which case it must not be used; or null.
    [[nodiscard]] const char* problem() const { return problem_; }
    [[nodiscard]] const uint8_t* scan_secret() const { return scan_secret_; }
    [[nodiscard]] const std::vector<uint32_t>& labels() const { return labels_; }
    [[nodiscard]] uint32_t key_count() const { return static_cast<uint32_t>(labels_.size() + 1); }
    [[nodiscard]] Pointer spend_keys() const { return spend_keys_.buffer.at(); }
    /// For each lane. Less scratch is less to wipe, and more of it stays in the cache.
    [[nodiscard]] uint32_t scratch_entries() const;

    /// Writes the tweak of item i, or returns false if it is malformed; and its k.
    using Ask = std::function<bool(size_t i, uint8_t (&tweak)[65], uint32_t& k)>;
    /// Takes item i's outputs for some spend keys, from `first` on. They are secret.
    using Take = std::function<void(size_t i, uint32_t first, std::span<const Derived> outputs, secant_verdict)>;

    /// Derives each item's output for every spend key. Both functions run on any thread.
    void derive(size_t count, const Ask& ask, const Take& take, Progress& progress) const;

private:
    struct WipedBuffer {
        ~WipedBuffer() { device::wipe(owner, std::span(&buffer, 1)); }
        device::Device& owner;
        device::Buffer buffer;
    };

    Kernels on_;
    const uint8_t* scan_secret_;
    std::vector<uint32_t> labels_;
    WipedBuffer spend_keys_;
    const char* problem_ = nullptr;
};

struct OutputsBatch {
    size_t count;
    const uint8_t* scan_secret;
    Bytes spend_key;
    Column tweaks;
    uint32_t k;
    Output outputs;
    secant_verdict* verdicts;
};

/// The plain output of each tweak.
void derive_plain_outputs(const Kernels& on, const OutputsBatch& batch, Progress& progress);

}  // namespace secant::bip352
