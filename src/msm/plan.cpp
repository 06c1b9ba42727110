#include "msm/plan.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "codegen/prelude/cpp.h"
#include "device/rounding.hpp"
#include "ec/sizes.h"
#include "msm/costs.hpp"
#include "msm/pairs.hpp"
#include "msm/records.h"
#include "msm/regions.hpp"
#include "msm/sort.hpp"
#include "runtime/memory_pool.hpp"

namespace secant::msm {
namespace {

/// An upload of this size takes longer than one more chunk costs, so a small chunk goes first. Work on that hides the
/// upload of the next.
constexpr size_t long_upload = 24 << 20, first_fraction = 4;
/// Of a chunk on a GPU: some ten milliseconds.
constexpr size_t usual_entries = 1 << 25;
/// An H200 makes so many products of two words while it uploads one byte, from a slow host.
constexpr double products_per_byte = 160;

/// The products of two words in an XYZZ addition.
double addition_products(const ec::Group& group) { return 16.6 * addition_weight(group); }

/// Of a density bitmap.
size_t whole_words(size_t terms) { return ceil_div(terms, 32) * 32; }

class Planner {
public:
    Planner(Together jobs, const device::Properties& device, double digit_share)
        : jobs_(jobs),
          device_(device),
          job_(jobs[0].job),
          digit_share_(digit_share),
          terms_(std::max<size_t>(job_.terms(), 1)),
          sums_(std::max<size_t>(job_.sums.count, 1)) {}

    Plan best(size_t free_bytes) const {
        const Copies one{1, job_.scalar_bits(jobs_[0].group)};
        std::optional<Plan> best;
        std::pair<size_t, double> least;
        const auto consider = [&](Copies copies, uint32_t step) {
            for (uint32_t width = widest_window; width > 0; --width) {
                if (job_.width != 0 && width != job_.width) continue;
                const Plan whole{{one.bits, copies, width, step}, terms_, sums_, digit_share_, device_.is_gpu};
                const double floor =
                    least_affine_cost * whole.digits(terms_ * sums_) +
                    static_cast<double>(sums_) * reduction_cost(whole.windows.buckets(), !device_.is_gpu);
                if (best && least <= std::pair(free_bytes, floor)) continue;
                const Plan plan = largest_chunks(whole, free_bytes);
                const std::pair rank(std::max(plan.bytes, free_bytes), cost(plan));
                if (best && least <= rank) continue;
                best = plan;
                least = rank;
            }
        };
        // Copies were spaced for uniform scalars. Narrower digits may fit a multiple of that spacing better.
        if (job_.resident != nullptr)
            for (uint32_t step = 1; step <= (digit_share_ < 1 ? 4 : 1); ++step) consider(job_.resident->copies, step);
        consider(one, 1);
        return best.value();
    }

private:
    /// The largest chunks that are worth having and fit, or else the smallest.
    Plan largest_chunks(Plan plan, size_t free_bytes) const {
        const auto whole = static_cast<size_t>(std::ceil(static_cast<double>(terms_) * choose_growth(plan)));
        for (size_t cuts = 1;; cuts += (cuts + 3) / 4) {
            plan.terms = std::min(terms_, whole_words(ceil_div(whole, ceil_div(cuts, sums_))));
            plan.sums = ceil_div(sums_, cuts);
            const bool smallest = plan.sums == 1 && plan.terms <= 32;
            if (!smallest && !worth_having(plan)) continue;
            choose_first_chunk(plan, cuts == 1 && whole < terms_);
            choose_pair_levels(plan, !smallest);
            lay_out(plan);
            const size_t kept_between_calls = runtime::default_cap(device_) / static_cast<size_t>(runtime::Use::idle);
            const bool is_kept = plan.bytes <= kept_between_calls || plan.terms * plan.windows.count <= usual_entries;
            if (smallest || (plan.bytes <= free_bytes && is_kept)) return plan;
        }
    }

    double cost(const Plan& plan) const {
        const auto chunks = static_cast<double>(ceil_div(terms_, plan.terms) * ceil_div(sums_, plan.sums));
        const double digits = plan.digits(plan.terms * plan.sums);
        // A chunk launches and waits, and reads and writes the buckets that it meets.
        const double chunk =
            static_cast<double>(10 * resident_lanes(jobs_[0].group, device_)) + 0.25 * buckets_met(plan);
        return plan.digits(terms_ * sums_) * accumulation_cost(plan) / digits + chunks * chunk +
               static_cast<double>(sums_) * (digit_cost * static_cast<double>(terms_ * plan.windows.count) +
                                             reduction_cost(plan.windows.buckets(), plan.is_affine));
    }

    static double buckets_met(const Plan& plan) {
        return std::min(static_cast<double>(plan.sums * plan.windows.buckets()), plan.digits(plan.terms * plan.sums));
    }

    /// Of one job on one whole chunk.
    double accumulation_cost(const Plan& plan, const ec::Group& group, uint32_t levels) const {
        const double digits = plan.digits(plan.terms * plan.sums);
        if (levels == 0) return digits;
        const double padded = digits + buckets_met(plan) * ((1U << levels) - 1) / 2;
        // Padding makes the sort dearer, and other jobs may need another.
        return Pairs(group, device_, plan.padded_entries(levels), levels).cost(padded) +
               digits * (jobs_.size() == 1 ? 0.01 : digit_cost);
    }

    /// The mean over the jobs.
    double accumulation_cost(const Plan& plan) const {
        double cost = 0, weights = 0;
        for (size_t j = 0; j < jobs_.size(); ++j) {
            cost +=
                addition_products(jobs_[j].group) * accumulation_cost(plan, jobs_[j].group, plan.own[j].pair_levels);
            weights += addition_products(jobs_[j].group);
        }
        return cost / weights;
    }

    void choose_pair_levels(Plan& plan, bool may_have_any) const {
        for (size_t j = 0; j < jobs_.size(); ++j) {
            const ec::Group& group = jobs_[j].group;
            double least = accumulation_cost(plan, group, 0);
            uint32_t& best = plan.own[j].pair_levels = 0;
            // With so few additions a lane, its inversions cost more than they save.
            if (!may_have_any || !has_pairs_ || least < 16.0 * static_cast<double>(resident_lanes(group, device_)))
                continue;
            for (uint32_t levels = 1; levels <= most_pair_levels; ++levels) {
                const double cost = accumulation_cost(plan, group, levels);
                if (cost < least) std::tie(least, best) = std::pair(cost, levels);
            }
        }
    }

    /// Chunks of one MSM grow as fast as the work on one still hides the upload of the next. Returns the share of the
    /// largest in the whole.
    double choose_growth(Plan& plan) const {
        const size_t bytes = upload_bytes(terms_, 1);
        if (!device_.is_gpu || sums_ > 1 || bytes < long_upload) return 1;
        double products = 0;
        for (const Member& member : jobs_) products += addition_products(member.group) * plan.digits(terms_);
        const double ratio = products / products_per_byte / static_cast<double>(bytes);
        const double growth = std::clamp(std::round(ratio), 1.0, 7.0);
        plan.growth = static_cast<size_t>(growth);
        const bool has_three = bytes / (1 + plan.growth) >= long_upload;
        return 1 / (1 + 1 / growth + (has_three ? 1 / growth / growth : 0));
    }

    size_t bases_of(size_t terms, size_t sums) const { return (sums - 1) * job_.base_step + terms; }

    size_t upload_bytes(size_t terms, size_t sums) const {
        size_t bytes = job_.scalars.uploaded_bytes(terms * sums);
        for (const Member& member : jobs_) bytes += member.job.bases.uploaded_bytes(bases_of(terms, sums));
        return bytes;
    }

    /// Larger chunks would only take more memory, report progress less often, and leave more of the upload with no work
    /// to hide behind. Only one MSM on a GPU gains from them, as its buckets grow longer.
    bool worth_having(const Plan& plan) const {
        const size_t most_entries = !device_.is_gpu ? std::min(device_.compute_units, 16U) << 21
                                    : sums_ == 1    ? 8 * usual_entries
                                                    : usual_entries;
        const size_t most_upload =
            plan.growth > 1 ? 512 << 20 : std::clamp<size_t>(upload_bytes(terms_, sums_) / 4, 32 << 20, 128 << 20);
        return plan.terms * plan.sums <= most_entries / plan.windows.count &&
               upload_bytes(plan.terms, plan.sums) <= most_upload &&
               (plan.sums == 1 || plan.sums * plan.windows.buckets() <= most_entries / 4) &&
               (job_.has_stored_bases() || bases_of(plan.terms, plan.sums) <= most_entries / 4);
    }

    /// If the chunks only grow, the last one has the plan's size.
    void choose_first_chunk(Plan& plan, bool only_grows) const {
        plan.first_terms = plan.terms;
        plan.first_sums = plan.sums;
        if (only_grows) {
            const size_t rest = terms_ - plan.terms, second = plan.terms / plan.growth;
            plan.first_terms =
                whole_words(rest > second + 32 ? ceil_div(rest, 1 + plan.growth) : std::max<size_t>(rest, 1));
        } else if (device_.is_gpu && upload_bytes(plan.terms, plan.sums) >= long_upload) {
            plan.first_sums = ceil_div(plan.sums, first_fraction);
            if (plan.sums == 1)
                plan.first_terms =
                    whole_words(ceil_div(plan.terms, sums_ == 1 ? plan.growth * plan.growth : first_fraction));
        }
    }

    void lay_out(Plan& plan) const {
        const size_t scalars = plan.terms * plan.sums, entries = scalars * plan.windows.count;
        const size_t bases = bases_of(plan.terms, plan.sums), buckets = plan.sums * plan.windows.buckets();
        plan.is_affine = !device_.is_gpu &&
                         plan.digits(scalars) >= static_cast<double>(least_affine_entries * device_.compute_units);

        Regions inputs, regions;
        plan.slot.scalars = inputs.add(job_.scalars.uploaded_bytes(scalars));
        plan.slot.density = inputs.add(job_.is_sparse() ? ceil_div(plan.terms, 32) * sizeof(DensityWord) : 0);
        const size_t padded = plan.padded_entries(std::ranges::max(plan.own, {}, &Plan::Own::pair_levels).pair_levels);
        plan.entries = regions.add(padded * sizeof(Entry));
        plan.spare_entries = regions.add(padded * sizeof(Entry));
        plan.counters = regions.add(
            std::max(sort_counter_bytes(buckets),
                     device_.is_gpu ? 0 : radix_sort_counter_bytes(entries, buckets, device_.compute_units)));
        size_t pair_bytes = 0;  // which the jobs use in turn
        for (size_t j = 0; j < jobs_.size(); ++j) {
            const auto& [group, job] = jobs_[j];
            Plan::Own& own = plan.own[j];
            if (own.pair_levels != 0)
                pair_bytes = std::max(
                    pair_bytes, Pairs(group, device_, plan.padded_entries(own.pair_levels), own.pair_levels).bytes());
            own.wave = resident_lanes(group, device_) * (plan.is_affine ? size_t{affine_batch_size} : 1);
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
        plan.pairs = regions.add(pair_bytes);
        plan.slot.bytes = inputs.bytes;
        plan.slots = inputs.bytes == 0 ? 0 : plan.first_terms < terms_ || plan.first_sums < sums_ ? 2 : 1;
        plan.work_bytes = regions.bytes;
        plan.bytes = regions.bytes + plan.slots * inputs.bytes;
    }

    Together jobs_;
    const device::Properties& device_;
    const Job& job_;  ///< the first, for what all have in common
    double digit_share_;
    size_t terms_, sums_;
    /// Not for mostly short scalars, as their scratch would be sized for uniform ones; and only if all jobs can have
    /// them, as the others would need a sort of their own.
    bool has_pairs_ = digit_share_ > 0.5 && std::ranges::all_of(jobs_, [&](const Member& member) {
                          return Pairs::are_possible(member.group, device_);
                      });
};

}  // namespace

Windows::Windows(uint32_t of_scalar, Copies copies, uint32_t window_bits, uint32_t step)
    : copy_step(step),
      scalar_bits(of_scalar),
      width(window_bits),
      copy_bits(copies.bits * step),
      sets(narrow(ceil_div(std::min(copy_bits, scalar_bits), width))),
      count(scalar_bits / copy_bits * sets + narrow(ceil_div(scalar_bits % copy_bits, width))),
      from_table(copies.multiples > 1 && step == 1 && width == copies.bits) {}

size_t Plan::slices(size_t scalars, size_t wave) const {
    // A partial bucket sum costs more than an addition, so slices should be long; several waves even out the end.
    const auto all = static_cast<size_t>(digits(scalars)), waves = std::clamp<size_t>(all / (64 * wave), 1, 4);
    const size_t together = is_affine ? size_t{affine_batch_size} : size_t{accumulate_group_size};
    return ceil_div(std::min(waves * wave, ceil_div(all, is_gpu ? 4 : 8)), together) * together;
}

size_t Plan::padded_entries(uint32_t levels) const {
    const size_t listed = terms * sums * windows.count;
    return listed + std::min(listed, sums * windows.buckets()) * ((1U << levels) - 1);
}

Plan plan_jobs(Together jobs, const device::Properties& device, size_t free_bytes) {
    const Plan dense = Planner(jobs, device, 1).best(free_bytes);
    const double digit_share = jobs[0].job.digit_share;
    // A caller was told the need beforehand, whatever the scalars are.
    return digit_share == 1 ? dense : Planner(jobs, device, digit_share).best(std::min(free_bytes, dense.bytes));
}

}  // namespace secant::msm
