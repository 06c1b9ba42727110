// ECDSA signatures in DER, read as laxly as Bitcoin's consensus rules did before BIP-66.
#pragma once

#include "runtime/column.hpp"

namespace secant::secp256k1 {

/// Writes r ‖ s, or returns false where Bitcoin Core's parser fails or finds a number of more than 32 bytes.
///
/// Like Core, it ignores the sequence's length and whatever follows s, reads integers as unsigned, and allows any
/// number of leading zeros in them and in their lengths.
bool parse_lax_der(runtime::Bytes der, std::span<uint8_t, 64> compact);

}  // namespace secant::secp256k1
