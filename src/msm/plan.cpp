#include "msm/plan.hpp"

#include <algorithm>
#include <limits>
#include <optional>

#include "codegen/prelude/cpp.h"
#include "device/rounding.hpp"
#include "ec/sizes.h"
#include "msm/records.h"
#include "msm/sort.hpp"

namespace secant::msm {
namespace {

/// An upload of this size takes longer than one more chunk costs, so the first chunk is cut to a fraction. Work on that
/// hides the upload of the second.
constexpr size_t long_upload = 24 << 20, first_fraction = 4;

/// One more bit would double a table, to save at most one addition in twenty.
constexpr uint32_t widest_table = 13;
/// What a compute unit makes of a table in about a tenth of a second.
constexpr size_t gpu_table_points = 1 << 20, cpu_table_points = 1 << 16;

// Costs are counted in additions of an entry.

/// Two additions reduce a bucket. Unless they are affine, they are dearer than an entry's.
double sum_cost(const Windows& windows, size_t terms, bool is_affine = false) {
    return static_cast<double>(terms) * windows.count +
           (is_affine ? 2.5 : 3.5) * static_cast<double>(windows.buckets());
}

/// Lays regions out one after another.
struct Regions {
    size_t add(size_t size) { return std::exchange(bytes, bytes + ceil_div(size, 128) * 128); }
    size_t bytes = 0;
};

class Planner {
public:
    Planner(Together jobs, const device::Properties& device)
        : jobs_(jobs),
          device_(device),
          job_(jobs[0].job),
          terms_(std::max<size_t>(job_.terms(), 1)),
          sums_(std::max<size_t>(job_.sums.count, 1)) {}

    /// The largest chunks that are worth having and fit, or else the smallest.
    Plan largest_chunks(const Windows& windows, size_t free_bytes) const {
        for (size_t cuts = 1;; cuts += (cuts + 3) / 4) {
            const size_t terms = std::min(terms_, ceil_div(ceil_div(terms_, ceil_div(cuts, sums_)), 32) * 32);
            const size_t sums = ceil_div(sums_, cuts);
            const bool smallest = sums == 1 && terms <= 32;
            if (!smallest && !worth_having(windows, terms, sums)) continue;
            const Plan plan = laid_out({windows, terms, sums});
            if (smallest || plan.bytes <= free_bytes) return plan;
        }
    }

    double cost(const Plan& plan) const {
        const auto chunks = static_cast<double>(ceil_div(terms_, plan.terms) * ceil_div(sums_, plan.sums));
        // A chunk launches and waits, and reads and writes the buckets that it meets.
        const size_t met = plan.sums * std::min(plan.windows.buckets(), plan.terms * plan.windows.count);
        return static_cast<double>(sums_) * sum_cost(plan.windows, terms_, plan.is_affine) +
               chunks * (static_cast<double>(10 * busy_lanes(jobs_[0].group)) + 0.25 * static_cast<double>(met));
    }

private:
    /// Lanes that run at once.
    size_t busy_lanes(const ec::Group& group) const {
        const size_t groups = ACCUMULATE_GROUPS(group.coordinate_bytes);
        return size_t{device_.compute_units} * (device_.is_gpu ? accumulate_group_size * groups : 1);
    }

    size_t bases_of(size_t terms, size_t sums) const { return (sums - 1) * job_.base_step + terms; }

    size_t upload_bytes(size_t terms, size_t sums) const {
        size_t bytes = job_.scalars.uploaded_bytes(terms * sums);
        for (const Member& member : jobs_) bytes += member.job.bases.uploaded_bytes(bases_of(terms, sums));
        return bytes;
    }

    /// Larger chunks would only take more memory, report progress less often, and leave more of the upload with no work
    /// to hide behind.
    bool worth_having(const Windows& windows, size_t terms, size_t sums) const {
        const size_t most_entries = device_.is_gpu ? 1 << 25 : std::min(device_.compute_units, 16U) << 21;
        const size_t most_upload = std::clamp<size_t>(upload_bytes(terms_, sums_) / 4, 32 << 20, 128 << 20);
        return terms * sums <= most_entries / windows.count && upload_bytes(terms, sums) <= most_upload &&
               (sums == 1 || sums * windows.buckets() <= most_entries / 4) &&
               (job_.has_stored_bases() || bases_of(terms, sums) <= most_entries / 4);
    }

    Plan laid_out(Plan plan) const {
        const size_t scalars = plan.terms * plan.sums, entries = scalars * plan.windows.count;
        const size_t bases = bases_of(plan.terms, plan.sums), buckets = plan.sums * plan.windows.buckets();
        plan.is_affine = !device_.is_gpu && entries >= least_affine_entries * device_.compute_units;
        if (device_.is_gpu && upload_bytes(plan.terms, plan.sums) >= long_upload) {
            plan.first_sums = ceil_div(plan.sums, first_fraction);
            if (plan.sums == 1) plan.first_terms = ceil_div(plan.terms, 32 * first_fraction) * 32;
        }

        Regions inputs, regions;
        plan.slot.scalars = inputs.add(job_.scalars.uploaded_bytes(scalars));
        plan.slot.density = inputs.add(job_.is_sparse() ? ceil_div(plan.terms, 32) * sizeof(DensityWord) : 0);
        plan.entries = regions.add(entries * sizeof(Entry));
        plan.spare_entries = regions.add(entries * sizeof(Entry));
        plan.counters = regions.add(
            std::max(sort_counter_bytes(buckets),
                     device_.is_gpu ? 0 : radix_sort_counter_bytes(entries, buckets, device_.compute_units)));
        for (size_t j = 0; j < jobs_.size(); ++j) {
            const auto& [group, job] = jobs_[j];
            Plan::Own& own = plan.own[j];
            own.wave = busy_lanes(group) * (plan.is_affine ? size_t{affine_batch_size} : 1);
            own.slot_bases = inputs.add(job.bases.uploaded_bytes(bases));
            const size_t slices = plan.slices(scalars, own.wave);
            own.partials = regions.add(slices * group.xyzz_bytes());
            own.owners = regions.add(slices * sizeof(u32));
            own.ranks = regions.add(slices * sizeof(u32));
            own.affine_batches = regions.add(
                plan.is_affine ? slices / affine_batch_size * affine_batch_coordinates * group.coordinate_bytes : 0);
            own.points = regions.add(job.has_stored_bases() ? 0 : bases * group.affine_bytes());
            own.buckets = regions.add(buckets * group.xyzz_bytes());
            own.fault = regions.add(sizeof(u32));  // so that it comes down with the bit sums
            own.bit_sums = regions.add(plan.sums * plan.windows.sets * plan.windows.bit_sums() * group.xyzz_bytes());
            own.results = regions.add(plan.sums * job.sums.size);
        }
        plan.slot.bytes = inputs.bytes;
        plan.slots = inputs.bytes == 0 ? 0 : plan.first_terms < terms_ || plan.first_sums < sums_ ? 2 : 1;
        plan.work_bytes = regions.bytes;
        plan.bytes = regions.bytes + plan.slots * inputs.bytes;
        return plan;
    }

    Together jobs_;
    const device::Properties& device_;
    const Job& job_;  ///< the first, for what all have in common
    size_t terms_, sums_;
};

}  // namespace

Windows::Windows(uint32_t of_scalar, Copies used, uint32_t window_bits)
    : scalar_bits(of_scalar),
      width(window_bits),
      copy_bits(used.bits),
      sets(narrow(ceil_div(std::min(copy_bits, scalar_bits), width))),
      count(scalar_bits / copy_bits * sets + narrow(ceil_div(scalar_bits % copy_bits, width))),
      from_table(used.multiples > 1 && width == used.bits) {}

size_t Plan::slices(size_t scalars, size_t wave) const {
    // A partial bucket sum costs more than an addition, so slices should be long; several waves even out the end.
    const size_t all = scalars * windows.count, waves = std::clamp<size_t>(all / (64 * wave), 1, 4);
    const size_t together = is_affine ? size_t{affine_batch_size} : size_t{accumulate_group_size};
    return ceil_div(std::min(waves * wave, ceil_div(all, 8)), together) * together;
}

Plan plan_jobs(Together jobs, const device::Properties& device, size_t free_bytes) {
    const auto& [group, job] = jobs[0];
    const Planner planner(jobs, device);
    const auto rank = [&](const Plan& plan) { return std::pair(std::max(plan.bytes, free_bytes), planner.cost(plan)); };
    const Copies one{1, job.scalar_bits(group)};
    std::optional<Plan> best;
    const std::array choices{job.resident != nullptr ? job.resident->copies : one, one};
    for (const Copies copies : std::span(choices).last(job.resident != nullptr ? 2 : 1))
        for (uint32_t width = 1; width <= widest_window; ++width) {
            if (job.width != 0 && width != job.width) continue;
            const Plan plan = planner.largest_chunks({one.bits, copies, width}, free_bytes);
            if (!best || rank(plan) < rank(*best)) best = plan;
        }
    return best.value();
}

Copies plan_copies(const ec::Group& group, const device::Properties& device, size_t count, size_t most) {
    Copies best{1, group.scalar_bits};
    double least = std::numeric_limits<double>::max();
    const auto consider = [&](uint32_t bits, uint32_t multiples, uint32_t width) {
        const Copies copies{narrow(ceil_div(group.scalar_bits, bits)), bits, multiples};
        const double cost = sum_cost({group.scalar_bits, copies, width}, count);
        const size_t table_points = device.compute_units * (device.is_gpu ? gpu_table_points : cpu_table_points);
        if (cost >= least || copies.points() > most || (multiples > 1 && copies.points() * count > table_points))
            return;
        best = copies;
        least = cost;
    };
    for (uint32_t width = 1; width <= widest_window && most > 1; ++width)
        consider(width * narrow(ceil_div(ceil_div(group.scalar_bits, width), most)), 1, width);
    for (uint32_t width = 2; width <= widest_table && most > 1; ++width) consider(width, 1U << (width - 1), width);
    return best;
}

}  // namespace secant::msm
