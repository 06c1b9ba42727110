// The generated part of a module: the types, constants and arithmetic that kernel text builds on.
#pragma once

#include <string>

#include "codegen/curve.hpp"
#include "codegen/target.hpp"

namespace secant::codegen {

/// For the type name "Fe": the types Fe and FeInt, and constants and functions that begin with fe_.
/// Inlined products run faster in a hot loop, and take many times as long to compile.
std::string declare_field(const Field& field, const std::string& type, const Target& target, bool inline_products);

/// The CURVE_ macros and curve_ constants, over the fields Fe and Fr.
std::string declare_curve(const Curve& curve, const Target& target);

}  // namespace secant::codegen
