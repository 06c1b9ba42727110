// Multi-scalar multiplication by the bucket method.
#pragma once

#include "msm/job.hpp"

namespace secant::msm {

/// A base was off the curve, or a sum outside the subgroup. ec::Points::require_valid finds which base is to blame.
struct InvalidBase : runtime::Failure {
    InvalidBase() : Failure(SECANT_BAD_ARGUMENT, "a base is not a valid point") {}
};

/// The sums are there after the execution's next wait, which throws InvalidBase unless the bases are trusted. It waits
/// itself only between chunks that it uploads or reports. `job.bases` must have every base that the job uses. Progress
/// counts scalars.
void enqueue(Execution& execution, const ec::Group& group, const Job& job);
/// The same for 1 to `most_together` jobs. Their scalars count once.
void enqueue(Execution& execution, Together jobs);

/// Waits for `count` sums of `terms` plain scalars each, as affine points in the kernels' own form. `job` names their
/// bases.
std::vector<uint8_t> download_sums(Execution& execution, const ec::Group& group, Job job, Pointer scalars, size_t terms,
                                   size_t count = 1);

}  // namespace secant::msm
