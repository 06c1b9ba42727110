// The kernels of an MSM in one group.
#pragma once

#include "msm/bases.hpp"

namespace secant::msm {

struct Modules {
    runtime::WithQuads steps;  ///< the quads have only the kernels of trees.h
    const device::Module &sort, &accumulate;
    const device::Module* batched_affine;  ///< null on a GPU
    /// The CPU's `steps`, if it is to finish a GPU's sums: that is a chain of up to 5000 products, which takes a GPU's
    /// lane 30 times as long.
    const device::Module* host_steps;
};

/// The first time, they are tried on known answers.
Modules load_modules(Runtime& runtime, const ec::Group& group);

/// Whether MSMs on this built-in curve need no compiler at run time.
bool is_compiled_in(std::string_view curve);

}  // namespace secant::msm
