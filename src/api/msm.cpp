#include "secant/msm.h"

#include <fmt/format.h>

#include <limits>

#include "api/msm_shares.hpp"
#include "api/points.hpp"
#include "api/spread.hpp"
#include "msm/plan.hpp"
#include "msm/points.hpp"

using namespace secant::api;
using namespace secant::msm;
using secant::device::require_argument;

struct secant_bases {
    secant_context* context;
    OnEachDevice<Bases> bases;
};

namespace {

bool asks_to_validate(unsigned flags) {
    require_argument((flags & ~unsigned{SECANT_VALIDATE}) == 0, "an unknown flag is set");
    return flags != 0;
}

Shape shape_of(const secant_context& context, const secant_msm_job* job) {
    require_argument(job != nullptr, "the job is null");
    if (job->resident == nullptr) return secant::api::shape_of(job->curve, job->group);
    require_argument(job->resident->context == &context, "the resident bases belong to another context");
    require_argument(job->bases.count == 0, "the job has both resident bases and an array of them");
    require_argument(job->flags == 0, "resident bases are validated when they are made, and take no flags here");
    return job->resident->bases.any().shape;
}

/// With all of the bases, used or not.
Job checked_job(const Arrays& arrays, const secant_msm_job& given, const Bases* resident) {
    const Job job{.bases = resident != nullptr ? resident->copy(0) : arrays.points(&given.bases, "bases"),
                  .resident = resident,
                  .base_step = given.sums.count > 1 ? given.base_step : 0,
                  .scalars = arrays.scalars(&given.scalars),
                  .sparse = given.density != nullptr,
                  .sums = arrays.points(&given.sums, "sums"),
                  .width = given.window_bits};
    require_argument(job.width <= widest_window, "a window may have at most 22 bits");
    if (job.terms() * job.sums.count != job.scalars.count)
        throw secant::device::Failure(SECANT_BAD_ARGUMENT, fmt::format("{} scalars cannot be shared equally by {} sums",
                                                                       job.scalars.count, job.sums.count));
    return job;
}

/// The bases from `first` on that the job reads, if each sum takes `each`.
Operand used_bases(const Job& job, size_t first, size_t each) {
    if (job.sums.count == 0) return job.bases.part(0, 0);
    const __uint128_t end = first + __uint128_t{job.sums.count - 1} * job.base_step + each;
    if (end > job.bases.count)
        throw secant::device::Failure(SECANT_BAD_ARGUMENT,
                                      fmt::format("the job needs {} bases, and there are {}", end, job.bases.count));
    return job.bases.part(first, static_cast<size_t>(end) - first);
}

const Bases* bases_on(size_t member, const secant_msm_job& job) {
    return job.resident != nullptr ? &job.resident->bases[member] : nullptr;
}

void sum_on(secant_context& context, const Shape& shape, const secant_msm_job& job, const Bases* resident,
            const secant_monitor& monitor) {
    Job checked = checked_job({usable(&context), shape}, job, resident);
    Density density(job.density, checked.terms());
    checked.bases = used_bases(checked, job.first_base, density.bases_before(checked.terms()));
    const bool validate = asks_to_validate(job.flags);
    Progress progress(monitor, checked.scalars.count + (validate ? checked.bases.count : 0));
    if (validate) require_valid(context.msm.kit(shape), checked.bases, job.first_base, progress);
    sum(context.msm.sum_kit(shape), checked, density, progress);
}

}  // namespace

secant_status secant_bases_create(secant_context* context, const secant_curve* curve, secant_group group,
                                  const secant_point_array* points, size_t precompute_bytes, unsigned flags,
                                  const secant_monitor* monitor, secant_bases** bases) {
    return guarded([&] {
        require_argument(bases != nullptr, "the place for the bases is null");
        *bases = nullptr;
        const Shape shape = shape_of(curve, group);
        const bool validate = asks_to_validate(flags);
        const size_t devices = team_of(context).size();
        const Operand input = Arrays{*context, shape}.points(points, "bases");
        Operand for_others = input;
        std::vector<uint8_t> copy(input.on_device() && devices > 1 ? input.span(input.count) : 0);
        if (!copy.empty()) usable(context).transfers.download(copy.data(), input.device, copy.size());
        if (input.on_device()) {
            for_others.device = {};
            for_others.host = copy.data();
        }
        const auto load = [&](secant_context& member, const secant_monitor& own) {
            return std::make_unique<Bases>(member.msm.kit(shape), &member == context ? input : for_others,
                                           precompute_bytes, validate, own);
        };
        *bases = new secant_bases{context, {context, or_default(monitor), load}};
    });
}

void secant_bases_destroy(secant_bases* bases) {
    if (bases != nullptr && !bases->context->device->inherited()) delete bases;
}

secant_status secant_msm(secant_context* context, const secant_msm_job* job, const secant_monitor* monitor) {
    return guarded([&] {
        secant::device::Team& team = team_of(context);
        const Shape shape = shape_of(*context, job);
        const auto on_member = [&](size_t member, const secant_msm_job& part, const secant_monitor& own) {
            sum_on(context->member(member), shape, part, bases_on(member, part), own);
        };
        if (team.size() == 1 || job->bases.memory.buffer != nullptr || job->scalars.memory.buffer != nullptr ||
            job->sums.memory.buffer != nullptr)
            return on_member(0, *job, or_default(monitor));
        const Job checked =
            checked_job({*context, shape}, *job, job->resident != nullptr ? &job->resident->bases.any() : nullptr);
        const Density density(job->density, checked.terms());
        used_bases(checked, job->first_base, density.bases_before(checked.terms()));
        MsmShares{team, shape, *job, checked, density, on_member}.run(or_default(monitor));
    });
}

secant_status secant_msm_memory(secant_context* context, const secant_msm_job* job, secant_msm_need* need) {
    return guarded([&] {
        require_argument(need != nullptr, "the place for the need is null");
        const Shape shape = shape_of(usable(context), job);
        const Job checked = checked_job({*context, shape, true}, *job, bases_on(0, *job));
        used_bases(checked, job->first_base, checked.sparse ? 0 : checked.terms());
        const auto bytes = [&](size_t room) {
            return plan_job(shape, context->device->properties(), checked, room).bytes;
        };
        *need = {bytes(std::numeric_limits<size_t>::max()), bytes(0)};
    });
}
