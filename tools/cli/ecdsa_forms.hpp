// The forms in which ECDSA's keys and signatures are written. Each function adds fields as the library takes them, and
// returns what is wrong with the cells, or nothing.
#pragma once

#include "cli/table/batch.hpp"

namespace secant::cli {

/// A point as SEC 1 has it, x and y alone, or X.509's SubjectPublicKeyInfo.
std::string decode_key(std::string_view cell, Fields& fields);

std::string decode_signature(std::string_view cell, bool der, Fields& fields);

enum class Recoverable {
    v_last,        ///< r, s, and v in up to 8 bytes
    compact,       ///< EIP-2098: r, and s with the id in its top bit
    header_first,  ///< BIP-137: a byte from 27 to 42, r and s
    columns        ///< r, s and v, as three integers
};

/// To two fields: r and s, and the recovery id.
std::string decode_recoverable(Cells cells, Recoverable form, Fields& fields);

}  // namespace secant::cli
