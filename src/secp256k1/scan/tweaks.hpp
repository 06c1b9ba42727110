// Reading tweaks, and making them from input keys. All of this is public.
#pragma once

#include <array>
#include <vector>

#include "secp256k1/scan/machine.hpp"

namespace secant::secp256k1::scan {

/// x and y, big-endian.
using Coordinates = std::array<uint8_t, 64>;

/// Takes SEC 1's forms, and libsecp256k1's: x and y, little-endian. The kernel checks the rest.
bool copy_point(std::span<uint8_t, 65> to, device::Bytes point);

/// Zeros for a point that is malformed.
std::vector<Coordinates> read_points(const Machine& machine, size_t count, const device::Column& points,
                                     secant_verdict* verdicts, const secant_monitor& monitor);

struct TweakBatch {
    size_t count;
    device::Column keys, outpoints;
    device::Output tweaks;
    secant_verdict* verdicts;
};

void make_tweaks(const Machine& machine, const TweakBatch& batch, const secant_monitor& monitor);

}  // namespace secant::secp256k1::scan
