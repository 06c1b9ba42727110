// Ethereum's transactions as blocks have them: legacy ones, with or without EIP-155, and types 1 to 4.
#pragma once

#include "runtime/column.hpp"

namespace secant::transactions {

using runtime::Bytes;

/// What was signed is the Keccak-256 of `head`, `fields` and `tail`.
struct Transaction {
    runtime::SmallList<uint8_t, 5> head;   ///< the type, if any, and a list's header: no longer than the raw one's
    Bytes fields;                          ///< those before the signature, where they lie
    runtime::SmallList<uint8_t, 35> tail;  ///< EIP-155's chain and two zeros: no longer than v, r and s
    Bytes r, s;                            ///< big-endian, of up to 32 bytes
    uint8_t y_parity = 0;
    bool is_from_frontier = false;  ///< it has the only form that there was before Homestead
};

/// Fills a new `transaction`. False if the bytes are not exactly one.
bool parse_transaction(Bytes raw, Transaction& transaction);

}  // namespace secant::transactions
