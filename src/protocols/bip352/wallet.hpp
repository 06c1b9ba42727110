// A wallet's keys on a device, for the length of one call.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "protocols/bip352/kernels.hpp"
#include "runtime/execution.hpp"

namespace secant::bip352 {

/// What a caller gives. It stands for an array of keys: each spend key plain, then with each label, then with each
/// label point.
struct Keys {
    const uint8_t* scan_secret;  ///< 32 bytes
    size_t spend_key_count;
    Column spend_keys;
    std::vector<uint32_t> labels{};
    size_t label_point_count = 0;
    Column label_points{};

    /// What one entry of that array is made of.
    struct Parts {
        uint32_t spend_key;
        uint8_t label_kind;  ///< as in records.h
        uint32_t label;      ///< its number, or the place of its point
    };

    [[nodiscard]] size_t per_spend_key() const { return 1 + labels.size() + label_point_count; }
    [[nodiscard]] size_t count() const { return spend_key_count * per_spend_key(); }
    [[nodiscard]] Parts parts(size_t key) const;
};

/// Of a key's coordinates: see records.h.
struct Fingerprints {
    uint64_t x, y;
};

/// Makes a kernel's fingerprint public.
uint64_t read_fingerprint(const uint8_t* bytes);

class Wallet {
public:
    /// `keys` must outlive the wallet, and stand for one key at least.
    Wallet(const Kernels& on, const Keys& keys);

    /// What is wrong with the first key that cannot be used; empty if all can.
    [[nodiscard]] std::string problem() const;
    [[nodiscard]] bool can_use(size_t key) const { return verdicts_[key] == SECANT_VALID; }

    [[nodiscard]] const Kernels& kernels() const { return on_; }
    [[nodiscard]] const Keys& keys() const { return keys_; }
    [[nodiscard]] uint32_t key_count() const { return static_cast<uint32_t>(verdicts_.size()); }
    [[nodiscard]] std::span<const Fingerprints> fingerprints() const { return fingerprints_; }
    [[nodiscard]] Pointer spend_keys() const { return spend_keys_; }
    /// For each lane. Less scratch is less to wipe, and more of it stays in the cache.
    [[nodiscard]] uint32_t scratch_entries() const;

    struct Derivation {
        size_t count;
        uint32_t keys;   ///< for each item: all of them, or 1
        uint32_t width;  ///< of an output: 8 or 32 bytes of its key, or 64 with its secret offset
        /// Writes item i's tweak, its k, and its key if it has one alone. Returns false if the tweak is malformed.
        std::function<bool(size_t i, uint8_t (&tweak)[65], uint32_t& k, uint32_t& key)> ask;
        /// Takes item i's outputs from its `first` on, each after a kernel's verdict. They are secret.
        std::function<void(size_t i, uint32_t first, Bytes results)> take;
    };

    /// Both functions run on any thread. It counts items.
    void derive(const Derivation& derivation, Progress& progress) const;

private:
    Kernels on_;
    const Keys& keys_;
    std::vector<uint8_t> verdicts_;
    std::vector<Fingerprints> fingerprints_;
    /// It holds the keys as scratch, and wipes them. Freeing memory of its own would make CUDA wait for all other
    /// calls.
    runtime::Execution holder_;
    Pointer spend_keys_;
};

struct OutputsBatch {
    size_t count;
    Column tweaks;
    uint32_t k;
    Output outputs;            ///< for each tweak, one for each key
    secant_verdict* verdicts;  ///< likewise
};

void derive_outputs(const Kernels& on, const Keys& keys, const OutputsBatch& batch, Progress& progress);

}  // namespace secant::bip352
