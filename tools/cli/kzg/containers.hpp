// The forms in which Ethereum's programs hand over blobs and cells.
#pragma once

#include <variant>
#include <vector>

#include "common/input_file.hpp"

namespace secant::cli {

/// An item that could not be read is empty.
using ByteStrings = std::vector<std::vector<uint8_t>>;

/// There is a commitment for each blob, and 1 or 128 proofs.
struct Bundle {
    ByteStrings blobs, commitments, proofs;
    ByteStrings versioned_hashes{};  ///< that a transaction's body has
};

struct DataColumn {
    uint64_t index;
    ByteStrings cells, commitments, proofs;
};

using Container = std::variant<Bundle, std::vector<DataColumn>>;

/// A blobsBundle, blob sidecars or data column sidecars in JSON; or a blob transaction in network form, in hex.
Container read_container(const WholeFile& file);
/// Whole blobs, one after another. A file that is all printable ASCII is hex.
ByteStrings read_blobs(const WholeFile& file);

/// As JSON, on standard output. Blobs without proofs get no list of them.
void print(const Bundle& bundle);
void print(const std::vector<DataColumn>& columns);

}  // namespace secant::cli
