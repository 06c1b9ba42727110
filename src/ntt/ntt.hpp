// Transforms over a curve's scalar field. An item of an Array is a whole transform, and `out` may be `in`.
#pragma once

#include "ntt/request.hpp"

namespace secant::ntt {

/// All at once. It waits only to make tables that the runtime does not have yet, or to fill host memory.
void enqueue(Execution& execution, const Request& request, Orders orders, const Array& in, const Array& out);

/// As many at a time as fit, which it waits for and counts as progress.
void transform(Execution& execution, const Request& request, Orders orders, const Array& in, const Array& out);

}  // namespace secant::ntt
