// A blst at a given path, to be timed beside us.
#pragma once

#include "bench/peer_library.hpp"
#include "secant/batch.hpp"

namespace secant::cli::bench {

/// Each function is for one thread, and does what Ethereum's clients do.
class Blst : PeerLibrary {
public:
    struct alignas(8) Key : Bytes<96> {};
    struct alignas(8) Signature : Bytes<192> {};

    using PeerLibrary::PeerLibrary;

    /// Decompresses and validates it.
    bool read_key(const Bytes<48>& compressed, Key& key) const;
    /// One verdict for all sets, with random weights of 64 bits. If they have one message, that takes two MSMs and one
    /// verification.
    [[nodiscard]] bool verify(std::span<const Bytes<32>> messages, std::span<const Key> keys,
                              std::span<const Bytes<96>> signatures) const;
    /// Whether a product of pairings is 1, with both subgroups checked. Points are in Montgomery form.
    [[nodiscard]] bool product_is_one(std::span<const Key> g1, std::span<const Signature> g2) const;

private:
    /// The weighted sum, in the group whose functions have this digit in their names.
    template <class Point>
    Point sum(char group, std::span<const Point> points, const std::vector<uint64_t>& weights) const;
};

}  // namespace secant::cli::bench
