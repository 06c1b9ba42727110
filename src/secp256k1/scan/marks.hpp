// The scanner's pass over all rows, which leaves the few that may hold a payment.
#pragma once

#include "secp256k1/scan/payments.hpp"

namespace secant::secp256k1::scan {

/// Consecutive rows of one segment.
struct Stretch {
    Row first;
    size_t count;
    std::shared_ptr<const Image> image;
};

/// The rows that have an output with the prefix of one of the wallet's keys for k = 0. Each stretch must begin where
/// the one before ends. They go through the pipeline as one batch, so it does not drain between them.
std::vector<Row> mark(const Machine& machine, const Wallet& wallet, std::span<const Stretch> stretches,
                      Progress& progress);

}  // namespace secant::secp256k1::scan
