// One multiple of each group's generator that was computed apart from this library, with affine formulas on big
// integers.
#pragma once

#include "audit/trial.hpp"

namespace secant::cli::audit {

Blob known_scalar();
/// Its product with the generator, abridged.
Blob known_point(const Trial& trial);
/// Of the one point that `work` gives, the lowest 8 bytes of each element of the base field.
Work abridged(const Trial& trial, const Work& work);

/// scalars[i]·G.
Blob multiples(const Context& context, const CurveGroup& group, const Blob& scalars);
/// Points from the CPU, among them infinity and, from `mixed` scalars, equal and opposite ones.
Blob mixed_points(Trial& trial, size_t count);

}  // namespace secant::cli::audit
