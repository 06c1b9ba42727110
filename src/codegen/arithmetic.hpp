// The field operations that are generated limb by limb. All else is kernel text above them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "codegen/field.hpp"
#include "codegen/target.hpp"

namespace secant::codegen {

/// A function from elements to an element `r`. Operands and result are stored elements, below p, except as noted:
///   add, sub, mul (a, b); sqr, half (a); mul_add (a, b, c, d) = a·b + c·d with one reduction;
///   shift (b) does half the reduction of any product by b beforehand;
///   mul_shifted (a, b, shift (b)) = a·b does the rest;
///   encode (a): any integer that fits the limbs, to the stored element; decode (a): back to the least residue.
struct Operation {
    std::string name;
    std::string operands;  ///< a letter each
    bool multiplies;       ///< long enough that inlining it is a choice
    std::string body;
};

std::vector<Operation> field_operations(const Field& field, const Target& target);

/// (a + b·i)(c + d·i) with three products and two reductions, if that pays. `r` has the limbs of both parts.
std::optional<Operation> complex_product(const Field& field, const Target& target);

}  // namespace secant::codegen
