// From the rows that the kernel marked to their payments.
#pragma once

#include "protocols/bip352/segment.hpp"
#include "protocols/bip352/wallet.hpp"
#include "secant/bip352.h"

namespace secant::bip352 {

using Report = std::function<void(secant_payment&)>;

struct Row {
    const Segment* segment;
    uint32_t place;   ///< in the segment
    uint64_t number;  ///< in the scanner
};

/// Finds the output of each row for k = 0 and, if its segment has whole outputs, for k = 1, 2, … until there is none.
/// Reports them by row and k.
void follow(const Wallet& wallet, std::span<const Row> rows, Progress& progress, const Report& report);

}  // namespace secant::bip352
