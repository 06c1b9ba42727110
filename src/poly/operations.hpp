// Operations on arrays of scalars, enqueued on an execution. An output may be an input.
#pragma once

#include "codegen/catalog.hpp"
#include "poly/codes.h"
#include "runtime/execution.hpp"

namespace secant::poly {

using runtime::Array, runtime::Execution, runtime::Pointer;

class Operations {
public:
    /// Loads the kernels, and the first time tries them on known answers. `montgomery` is the form of the operands.
    Operations(Execution& execution, const codegen::NamedCurve& curve, bool montgomery);

    /// Operands that the Combination does not name are empty.
    void combine(Combination combination, const Array& a, const Array& b, const Array& factor, const Array& out) const;
    void invert(const Array& in, const Array& out) const;
    /// Follows the Recurrence down each of `width` columns. `states` gets the state before each element, and `totals`
    /// the last state of each column. Either may be empty.
    void scan(Recurrence recurrence, const Array& in, size_t width, const Array& z, const Array& states,
              const Array& totals) const;

private:
    /// Kernels load elements 16 bytes at a time.
    static constexpr size_t alignment = 16;

    static bool gives_known_answers(runtime::Runtime& runtime, const codegen::NamedCurve& curve);
    Pointer input(const Array& array) const { return execution_.input(array, alignment).device; }
    Pointer output(const Array& array) const { return execution_.output(array, alignment).device; }

    Execution& execution_;
    const device::Module& module_;
    size_t element_bytes_;
    bool montgomery_;
};

}  // namespace secant::poly
