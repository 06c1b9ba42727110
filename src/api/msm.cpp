#include "secant/msm.h"

#include "api/points.hpp"
#include "msm/call.hpp"
#include "msm/plan.hpp"

using namespace secant::api;
using secant::ec::Group, secant::msm::Bases, secant::msm::Call;

struct secant_bases {
    std::shared_ptr<Devices> devices;
    secant::runtime::OnEachDevice<Bases> bases;
};

namespace {

/// The layout flag that goes with the caller's.
uint32_t trust_of(unsigned flags) {
    secant::runtime::require_flags(flags, SECANT_VALIDATE | SECANT_TRUSTED_POINTS);
    require(flags != (SECANT_VALIDATE | SECANT_TRUSTED_POINTS),
            "`flags` has both SECANT_VALIDATE and SECANT_TRUSTED_POINTS");
    return flags == SECANT_TRUSTED_POINTS ? layout_trusted : 0;
}

unsigned point_flags(const secant_msm_job& job) { return job.flags & ~unsigned{SECANT_SHORT_SCALARS}; }

Group group_of(const Devices& devices, const secant_msm_job& job) {
    if (job.resident == nullptr) return secant::api::group_of(job.curve, job.group);
    require(job.resident->devices.get() == &devices, "the resident bases belong to another context");
    require(job.bases.count == 0, "the job has both resident bases and an array of them");
    require(point_flags(job) == 0, "resident bases are validated when they are made, and take no flags here");
    return job.resident->bases.any().group;
}

Call checked_call(const Arrays& arrays, const secant_msm_job& job) {
    Call call{.group = arrays.group,
              .bases = job.resident != nullptr ? Array() : arrays.points(&job.bases, "bases"),
              .resident = job.resident != nullptr ? &job.resident->bases : nullptr,
              .first_base = job.first_base,
              .base_step = job.sums.count > 1 ? job.base_step : 0,
              .scalars = (job.flags & SECANT_SHORT_SCALARS) != 0 ? arrays.short_scalars(job.scalars)
                                                                 : arrays.scalars(&job.scalars),
              .density = job.density,
              .sums = arrays.points(&job.sums, "sums"),
              .width = job.window_bits,
              .validates = point_flags(job) == SECANT_VALIDATE};
    call.bases.layout |= trust_of(point_flags(job));
    require(call.width <= secant::msm::widest_window, "`window_bits` may be at most 22");
    require(call.terms() * call.sums.count == call.scalars.count, "{} scalars cannot be shared equally by {} sums",
            call.scalars.count, call.sums.count);
    return call;
}

}  // namespace

secant_status secant_bases_create(secant_context* context, const secant_curve* curve, secant_group group,
                                  const secant_point_array* points, size_t precompute_bytes, unsigned flags,
                                  const secant_monitor* monitor, secant_bases** bases) {
    return guarded_create(bases, "bases", [&] {
        const Group of_bases = group_of(curve, group);
        Devices& devices = devices_of(context);
        Array input = Arrays{devices, of_bases}.points(points, "points");
        input.layout |= trust_of(flags);
        Array for_others = input;
        std::vector<uint8_t> copy;
        if (input.is_on_device() && devices.size() > 1) {
            copy = Execution(devices.usable()).download(input.device, input.bytes());
            for_others.device = {};
            for_others.host = copy.data();
        }
        const auto load = [&](Execution& execution) {
            return std::make_unique<Bases>(execution, of_bases, &execution.runtime == &devices[0] ? input : for_others,
                                           precompute_bytes);
        };
        return new secant_bases{context->devices, {devices, or_default(monitor), load}};
    });
}

void secant_bases_destroy(secant_bases* bases) { destroy(bases); }

secant_status secant_msm(secant_context* context, const secant_msm_job* job, const secant_monitor* monitor) {
    return guarded([&] {
        Devices& devices = devices_of(context);
        const Group group = group_of(devices, required(job, "job"));
        const Call call = checked_call({devices, group}, *job);
        require_apart(devices[0], call.bases, "bases", call.sums, "sums");
        require_apart(devices[0], call.scalars, "scalars", call.sums, "sums");
        if (call.density != nullptr)
            require_apart(devices[0], Array::on_host(call.density, 1, secant::ceil_div(call.terms(), 8)), "density",
                          call.sums, "sums");
        call.run(devices, or_default(monitor));
    });
}

secant_status secant_msm_memory(secant_context* context, const secant_msm_job* job, secant_msm_need* need) {
    return guarded([&] {
        required(need, "need");
        const Runtime& runtime = first_device(context);
        const Group group = group_of(*context->devices, required(job, "job"));
        Call call = checked_call({*context->devices, group, true}, *job);
        // The bitmap is not read, so the job counts as needing no base for its terms.
        const Array scalars = call.scalars;
        if (call.density != nullptr) call.scalars.count = 0;
        const secant::msm::Density density(call.density, 0);
        secant::msm::Job planned = call.job(call.resident != nullptr ? &(*call.resident)[0] : nullptr, density);
        planned.scalars = scalars;
        *need = {plan_job(group, runtime.properties(), planned, SIZE_MAX).bytes,
                 plan_job(group, runtime.properties(), planned, 0).bytes};
    });
}
