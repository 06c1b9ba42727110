// Adding up arrays of the SumTerm of term.h.
#pragma once

#include "device/answers.hpp"
#include "msm/engine.hpp"

namespace secant::secp256k1 {

/// x then y, little-endian; zeros for infinity.
using PlainPoint = std::array<uint8_t, 64>;

inline constexpr PlainPoint plain_generator = device::answers::from_hex(
    "9817f8165b81f259d928ce2ddbfc9b02070b87ce9562a055acbbdcf97e66be79"
    "b8d410fb8fd0479c195485a648b417fda808110efcfba45d65c4a32677da3a48");

/// Cuts the array, which `terms` locates, into `count` sums of `length` terms.
std::vector<PlainPoint> add_terms(msm::Engine& msm, msm::Operand terms, size_t count, size_t length);

}  // namespace secant::secp256k1
