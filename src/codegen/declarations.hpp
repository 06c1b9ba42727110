// The generated part of a module: the types, constants and arithmetic that kernel text builds on.
#pragma once

#include <string>

#include "codegen/curve.hpp"
#include "codegen/target.hpp"

namespace secant::codegen {

/// For the type name "Fe": the types Fe and FeInt, and constants and functions that begin with fe_.
/// Inlined products run faster in a hot loop, and take many times as long to compile.
std::string declare_field(const Field& field, const std::string& type, const Target& target, bool inline_products);

/// The part of that which needs only products: `prefix`_power_step and `prefix`_pow_half_odd_part.
std::string declare_powers(const Field& field, const std::string& type, const std::string& prefix,
                           const std::string& square = "sqr");

/// fp_times_<name>, the product by the constant fp_<name>, for a `type` of elements that has fp_twice.
std::string declare_product(const Field& base, const std::string& type, const std::string& name, const Number& factor);

/// The field Fe: `base` if u_squared is 0. Otherwise `base` is Fp, and Fe a pair of those, whose arithmetic is left to
/// field/quadratic.h.
std::string declare_coordinates(const Field& base, const Number& u_squared, const Target& target, bool inline_products);

/// The fields Fe and Fr, the CURVE_ macros and the curve_ constants.
std::string declare_curve(const Curve& curve, Group group, const Target& target, bool inline_fe, bool inline_fr);

/// What src/pairing/ needs beside the declarations of G2. Refuses a curve without a pairing.
std::string declare_pairing(const Curve& curve, const Target& target);

}  // namespace secant::codegen
