// Transforms over G1, all arrays at once. Their time depends on the points.
#pragma once

#include "ntt/request.hpp"

namespace secant::ntt {

/// Enqueues those of `count` affine points in the kernels' own form, and returns scratch with Jacobian ones.
Pointer transform_stored_var(Execution& execution, const Request& request, Pointer affine, size_t count);

/// Of a caller's points, which are validated. `out` may overlap `in`. It begins the progress, which counts stages.
void transform_points_var(Execution& execution, const Request& request, Orders orders, const Array& in,
                          const Array& out);

}  // namespace secant::ntt
