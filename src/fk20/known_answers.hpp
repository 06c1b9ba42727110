// Checks of a device that need no stored answers. One that fails is refused.
#pragma once

#include "fk20/prover.hpp"

namespace secant::fk20 {

/// The generator and its negative must survive compression, and points off the curve or outside the subgroup be found.
void check_codec(const Codec& codec);

/// Two proofs of one polynomial must be those of direct division, summed by the bucket method. One has an even index
/// and one an odd, so that between them they depend on every sum over the table.
void check_prover(const Codec& codec, const Prover& prover, Pointer setup);

}  // namespace secant::fk20
