// An MSM as a caller asks for it, on all devices of a context.
#pragma once

#include "msm/job.hpp"
#include "runtime/devices.hpp"

namespace secant::msm {

/// The members are those of secant_msm_job.
struct Call {
    /// Refuses a call that needs more bases than there are.
    Job job(const Bases* own, const Density& sparse) const;

    /// Many sums are shared out whole, and a single one by its terms. With an operand in a buffer, all is done on the
    /// first device.
    void run(runtime::Devices& devices, const secant_monitor& monitor) const;

    const ec::Group& group;
    Array bases{};
    const runtime::OnEachDevice<Bases>* resident = nullptr;
    size_t first_base = 0, base_step = 0;
    Array scalars{};
    const uint8_t* density = nullptr;
    Array sums{};
    uint32_t width = 0;
    bool validates = false;

    size_t terms() const { return Job{.scalars = scalars, .sums = sums}.terms(); }
};

}  // namespace secant::msm
