// ECDSA signatures in DER: written strictly, and read as laxly as Bitcoin's consensus rules did before BIP-66.
#pragma once

#include "runtime/column.hpp"
#include "secant/keys.h"

namespace secant::secp256k1 {

/// Writes r ‖ s, or returns false where Bitcoin Core's parser fails or finds a number of more than 32 bytes.
///
/// Like Core, it ignores the sequence's length and whatever follows s, reads integers as unsigned, and allows any
/// number of leading zeros in them and in their lengths.
bool parse_lax_der(runtime::Bytes der, std::span<uint8_t, 64> compact);

/// Writes r ‖ s as BIP-66 asks, and fills the rest with zeros. Its time depends on them.
void write_der(std::span<const uint8_t, 64> compact, std::span<uint8_t, SECANT_DER_BYTES> der);

}  // namespace secant::secp256k1
