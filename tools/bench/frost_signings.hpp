// Signings of RFC 9591 for a benchmark, made with the library's batches of hashes, keys and scalars.
#pragma once

#include "secant/secant.hpp"

namespace secant::cli::bench {

/// Each has the signers 1 and 2, and a message of 32 bytes.
struct FrostPairs {
    FrostPairs(const Context& context, size_t signings, uint64_t seed);

    std::vector<size_t> signers;
    std::vector<Bytes<33>> group_keys, hiding, binding, keys;
    std::vector<Bytes<32>> messages, identifiers, shares;
};

}  // namespace secant::cli::bench
