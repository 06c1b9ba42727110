#include "msm/call.hpp"

#include <bit>

#include "ec/points.hpp"
#include "msm/digit_share.hpp"
#include "msm/msm.hpp"

namespace secant::msm {
namespace {

using runtime::Devices;
using runtime::Part;

/// A multiple of 32, as the density's words need.
constexpr size_t term_grain = 4096;

void run_on(Execution& execution, size_t device, const Call& call) {
    const Density density(call.density, call.terms());
    Job job = call.job(call.resident != nullptr ? &(*call.resident)[device] : nullptr, density);
    job.digit_share = estimate_digit_share_var(call.group, job.scalars);
    const auto validate = [&] {
        ec::Points(execution, call.group).require_valid(job.bases, call.first_base, "`bases`");
    };
    execution.progress.begin(job.scalars.count + (call.validates ? job.bases.count : 0));
    if (call.validates) {
        validate();
        job.bases.layout |= layout_trusted;
    }
    try {
        enqueue(execution, call.group, job);
        execution.wait();
    } catch (const InvalidBase&) {
        const runtime::Progress::Uncounted uncounted(execution.progress);
        validate();
        execution.runtime.device.refuse("an MSM of valid points failed its check");
    }
}

std::string kind_of(const Call& call) {
    return fmt::format("msm {} {}", call.group.coordinate_bytes, call.resident != nullptr);
}

void share_sums(Devices& devices, const Call& call, const secant_monitor& monitor) {
    const size_t terms = call.terms(), bits = std::bit_width(terms);
    const runtime::Kind kind{fmt::format("{} {}", kind_of(call), bits), std::max<size_t>(term_grain >> bits, 1)};
    devices.share(kind, call.sums.count, monitor, [&](Execution& execution, const Part& part) {
        Call own = call;
        own.first_base += part.first * call.base_step;
        own.scalars = call.scalars.part(part.first * terms, part.count * terms);
        own.sums = call.sums.part(part.first, part.count);
        run_on(execution, part.device, own);
    });
}

/// The parts' sums are added by one more MSM, whose scalars are 1.
void share_terms(Devices& devices, const Call& call, const Density& density, const secant_monitor& monitor) {
    const size_t size = call.group.affine_bytes();
    std::mutex mutex;
    std::vector<uint8_t> partial;
    devices.share({kind_of(call), term_grain}, call.terms(), monitor, [&](Execution& execution, const Part& part) {
        if (part.count == call.terms() && part.count != 0) return run_on(execution, part.device, call);
        std::vector<uint8_t> sum(size);
        Call own = call;
        own.first_base += density.bases_before(part.first);
        own.scalars = call.scalars.part(part.first, part.count);
        if (own.density != nullptr) own.density += part.first / 8;
        own.sums = Array::of(sum, size);
        run_on(execution, part.device, own);
        const std::lock_guard lock(mutex);
        partial.insert(partial.end(), sum.begin(), sum.end());
    });
    if (partial.empty()) return;

    std::vector<uint8_t> ones(partial.size() / size * call.group.scalar_bytes);
    for (size_t i = 0; i < ones.size(); i += call.group.scalar_bytes) ones[i] = 1;
    const Job total{.bases = Array::of(partial, size, layout_trusted),
                    .scalars = Array::of(ones, call.group.scalar_bytes),
                    .sums = call.sums};
    devices.share({"msm total", runtime::whole_grain}, 1, {},
                  [&](Execution& execution, const Part&) { enqueue(execution, call.group, total); });
}

}  // namespace

Job Call::job(const Bases* own, const Density& sparse) const {
    const Array all = own != nullptr ? own->copy(0) : bases;
    const size_t first = sums.count == 0 ? 0 : first_base;
    const __uint128_t end =
        sums.count == 0 ? 0 : first + __uint128_t{sums.count - 1} * base_step + sparse.bases_before(terms());
    runtime::require(end <= all.count, "the job needs {} bases, and there are {}", end, all.count);
    return {all.part(first, static_cast<size_t>(end) - first), own, base_step, scalars, &sparse, sums, width};
}

void Call::run(Devices& devices, const secant_monitor& monitor) const {
    if (devices.size() == 1 || bases.is_on_device() || scalars.is_on_device() || sums.is_on_device()) {
        Execution execution(devices.usable(), monitor);
        return run_on(execution, 0, *this);
    }
    const Density sparse(density, terms());
    job(resident != nullptr ? &resident->any() : nullptr, sparse);
    if (sums.count == 1) return share_terms(devices, *this, sparse, monitor);
    share_sums(devices, *this, monitor);
}

}  // namespace secant::msm
