// A prime field eight elements at a time, in the 52-bit limbs that AVX-512 IFMA multiplies. docs/wide.md has the
// design.
#pragma once

#include <string>

#include "codegen/field.hpp"

namespace secant::codegen {

/// For the type name "Fe": the type WideFe, and overloads of the fe_ functions for it, over prelude/wide.h.
///
/// An element is the number that `field` stores, or that plus p, and each limb is below 2^52. The first factor of a
/// product may also be any integer of the stored size, if the second is below p. Refuses a modulus whose top limb is
/// too short to tell an element's size.
std::string declare_wide_field(const Field& field, const std::string& type);

}  // namespace secant::codegen
