// A blob transaction in network form: 0x03 ‖ rlp([body, blobs, commitments, proofs]), with a version of 1 after the
// body if the proofs are of cells.
#pragma once

#include "cli/kzg/containers.hpp"

namespace secant::cli {

/// `file` is for messages. The caller checks the counts of commitments and versioned hashes.
Bundle read_transaction(const WholeFile& file, std::span<const uint8_t> bytes);

}  // namespace secant::cli
