// BIP-352's way for many labels: an output says which key it would need, and that is looked up.
//
// The table and the lookups are of fingerprints, so no address shows more of a secret than that two keys are equal.
#pragma once

#include "protocols/bip352/segment.hpp"
#include "protocols/bip352/wallet.hpp"

namespace secant::bip352 {

class LabelTable {
public:
    /// Whether it is faster than trying each of so many keys, for rows of two or three outputs.
    static constexpr bool pays_for(size_t keys) { return keys > 32; }

    /// The wallet must outlive it. Of equal keys it has the first.
    explicit LabelTable(const Wallet& wallet);

    /// A row of a segment that has whole outputs, and a k.
    using Ask = std::function<std::pair<Row, uint32_t>(size_t i)>;
    /// An item, and a key.
    using Candidate = std::pair<size_t, uint32_t>;

    /// The keys that may make an output of an item's row its payment number k: all that do, and few others. They are
    /// sorted and distinct. `ask` runs on any thread. It counts items.
    [[nodiscard]] std::vector<Candidate> look_up(size_t count, const Ask& ask, Progress& progress) const;

private:
    /// Calls `found(key)` for the keys whose x has this fingerprint, and returns the free slot after them.
    template <class Found>
    size_t probe(uint64_t x, const Found& found) const;

    const Wallet& wallet_;
    std::vector<uint32_t> slots_;  ///< keys, by linear probing from the fingerprint of x
};

}  // namespace secant::bip352
