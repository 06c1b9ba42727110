// Transactions for benchmarks and audits, each from another sender. Anyone can derive their secrets from the seed.
#pragma once

#include "secant/batch.hpp"

namespace secant::cli {

/// Of type 2, with `data_bytes(i)` random bytes of data, and about 105 others.
struct SignedTransactions {
    SignedTransactions(const Context& context, size_t count, uint64_t seed,
                       const std::function<size_t(size_t)>& data_bytes);

    std::vector<std::vector<uint8_t>> raw;
    std::vector<Bytes<32>> hashes;
    std::vector<Bytes<20>> senders;
};

}  // namespace secant::cli
