// One MSM call as smaller ones, for a context of several devices.
#pragma once

#include "device/team/team.hpp"
#include "msm/density.hpp"
#include "msm/job.hpp"
#include "secant/msm.h"

namespace secant::api {

/// Many sums are shared out whole, and a single one by its terms. All operands but resident bases are on the host.
struct MsmShares {
    void run(const secant_monitor& monitor) const;

    device::Team& team;
    const msm::Shape& shape;
    const secant_msm_job& job;
    const msm::Job& checked;
    const msm::Density& density;
    std::function<void(size_t member, const secant_msm_job&, const secant_monitor&)> sum_on;
};

}  // namespace secant::api
