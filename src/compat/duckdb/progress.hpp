// How far the running scans are, for other connections to ask.
#pragma once

#include <atomic>
#include <memory>

#include "wallet.hpp"

namespace secant::frigate {

/// The rows of one scan.
struct Progress {
    std::shared_ptr<const Wallet> wallet;
    uint64_t announced = 0;
    std::atomic<uint64_t> received = 0, done = 0;
};

/// The scan counts as running for as long as the result lives.
std::shared_ptr<Progress> begin_scan(std::shared_ptr<const Wallet> wallet, uint64_t announced_rows);

/// From 0 to 100, for all running scans with this key together; -1 if there is none.
double percent_done(std::string_view scan_key);

}  // namespace secant::frigate
