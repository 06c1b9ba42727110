// The forms in which Ethereum's programs hand over blobs and cells.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "common/input_file.hpp"

namespace secant::cli {

/// An item that could not be read is empty.
using ByteStrings = std::vector<std::vector<uint8_t>>;

/// There is a commitment for each blob, and 1 or 128 proofs.
struct Bundle {
    ByteStrings blobs, commitments, proofs;
    std::optional<ByteStrings> versioned_hashes{};
    std::vector<uint64_t> indices{};  ///< that sidecars have; if there are none, blobs are counted from 0
    bool lacks_commitments = false;   ///< so all are empty, as the Engine API gives none
    bool is_of_sidecars = false;
};

struct DataColumn {
    uint64_t index;
    ByteStrings cells;
    std::optional<ByteStrings> commitments;  ///< none since Gloas
    ByteStrings proofs;
};

using Container = std::variant<Bundle, std::vector<DataColumn>>;

/// Of a block, by the consensus specification.
constexpr size_t most_blobs = 4096;
/// Refuses more, since even an empty blob takes its time.
void limit_blobs(const WholeFile& file, size_t count);

/// What can be verified, or recovered: JSON, or a blob transaction in network form, in hex.
Container read_container(const WholeFile& file);
/// Whole blobs, one after another or in JSON. A file that is all printable ASCII is JSON or hex.
ByteStrings read_blobs(const WholeFile& file);

}  // namespace secant::cli
