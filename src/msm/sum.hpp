// Runs a job by the bucket method, piece by piece.
#pragma once

#include "msm/density.hpp"
#include "msm/job.hpp"
#include "msm/progress.hpp"

namespace secant::msm {

struct SumKit : Kit {
    const device::Module& sort;
    const device::Module& accumulate;
    const device::Module* strands = nullptr;  ///< null on a GPU
    /// The CPU and its module of steps.h, if they are to finish the sums: that is a chain of up to 5000 products, which
    /// takes a GPU's lane 30 times as long.
    device::Device* host = nullptr;
    const device::Module* host_steps = nullptr;
};

/// `job.bases` must have every base that the job uses. Progress counts scalars.
void sum(const SumKit& kit, const Job& job, Density& density, Progress& progress);

}  // namespace secant::msm
