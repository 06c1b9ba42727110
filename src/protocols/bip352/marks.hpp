// The scanner's pass over all rows, which leaves the few that may hold a payment.
#pragma once

#include "protocols/bip352/payments.hpp"

namespace secant::bip352 {

/// Consecutive rows of one segment.
struct RowRange {
    Row first;
    size_t count;
    std::shared_ptr<const Image> image;  ///< null for a scan with a table of labels
};

/// The rows that have an output with the prefix of one of the wallet's keys for k = 0. Each range must begin where
/// the one before ends. They go through the pipeline as one batch, so it does not drain between them.
std::vector<Row> mark(const Kernels& on, const Wallet& wallet, std::span<const RowRange> row_ranges,
                      Progress& progress);

/// The same for whole outputs, which it sends from the host and looks up.
std::vector<Row> mark(const LabelTable& table, std::span<const RowRange> row_ranges, Progress& progress);

}  // namespace secant::bip352
