// From the rows that the kernel marked to their payments.
#pragma once

#include "protocols/bip352/label_table.hpp"
#include "secant/bip352.h"

namespace secant::bip352 {

using Report = std::function<void(secant_payment&)>;

/// Finds the output of each row for k = 0 and, if its segment has whole outputs, for k = 1, 2, … until there is none.
/// Reports them by row and k. `table` is the wallet's, or null.
void follow(const Wallet& wallet, const LabelTable* table, std::span<const Row> rows, Progress& progress,
            const Report& report);

}  // namespace secant::bip352
