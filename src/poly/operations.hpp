// Operations on arrays of scalars, as launches on a workspace's stream. An output may be an input.
#pragma once

#include "poly/codes.h"
#include "poly/workspace.hpp"

namespace secant::poly {

struct Operations {
    Workspace& space;
    const device::Module& module;
    size_t element_bytes;
    bool montgomery;  ///< the form of the operands

    /// Operands that the Combination does not name are empty.
    void combine(Combination combination, const Operand& a, const Operand& b, const Operand& factor,
                 const Operand& out) const;
    void invert(const Operand& in, const Operand& out) const;
    /// Follows the Recurrence down each of `width` columns. `states` gets the state before each element, and `totals`
    /// the last state of each column. Either may be empty.
    void scan(Recurrence recurrence, const Operand& in, size_t width, const Operand& z, const Operand& states,
              const Operand& totals) const;
};

}  // namespace secant::poly
