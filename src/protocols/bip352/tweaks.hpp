// Reading tweaks, and making them from input keys. All of this is public.
#pragma once

#include <array>
#include <vector>

#include "protocols/bip352/kernels.hpp"

namespace secant::bip352 {

/// x and y, big-endian.
using Coordinates = std::array<uint8_t, 64>;

/// Takes SEC 1's forms, and libsecp256k1's: x and y, little-endian. The kernel checks the rest.
bool copy_point(uint8_t (&to)[65], Bytes point);

/// Zeros for a point that is malformed.
std::vector<Coordinates> read_points(const Kernels& on, size_t count, const Column& points, secant_verdict* verdicts,
                                     Progress& progress);

struct TweakBatch {
    size_t count;
    Column keys, outpoints;
    Output tweaks;
    secant_verdict* verdicts;
};

void make_tweaks(const Kernels& on, const TweakBatch& batch, Progress& progress);

}  // namespace secant::bip352
