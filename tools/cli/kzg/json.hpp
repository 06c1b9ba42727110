// Blobs and cells in the JSON of the beacon API and the execution APIs, and setups in that of the specification.
#pragma once

#include "cli/kzg/containers.hpp"

namespace secant::cli {

/// `forms` ends the refusal of a file that is none of them.
Container container_of_json(const WholeFile& file, const char* forms);
ByteStrings blobs_of_json(const WholeFile& file, const char* forms);

/// Refuses a setup in JSON that lacks one of its lists.
void require_setup_lists(const WholeFile& file);

/// On standard output. Blobs without proofs get no list of them.
void print(const Bundle& bundle);
void print(const std::vector<DataColumn>& columns);

}  // namespace secant::cli
