#include "msm/msm.hpp"

#include <algorithm>

#include "codegen/prelude/cpp.h"
#include "device/threads.hpp"
#include "ec/sizes.h"
#include "msm/accumulate.kernels.hpp"
#include "msm/batched_affine.kernels.hpp"
#include "msm/modules.hpp"
#include "msm/pairs.hpp"
#include "msm/plan.hpp"
#include "msm/records.h"
#include "msm/sort.hpp"
#include "msm/steps.kernels.hpp"

namespace secant::msm {
namespace {

using ec::layout_of;

struct Chunk {
    size_t first_sum, sums, first_term, terms;
};

struct Inputs {
    Array scalars, density;
    std::array<Array, most_together> bases;
};

void check_fault(const uint8_t* word) {
    if (word[0] != 0) throw InvalidBase();
}

/// From bit sums to the results.
struct Finish {
    /// `out` is `sums`, or the scratch for them.
    void operator()(Execution& execution, Pointer bit_sums, const Array& out, Pointer fault) const {
        execution.launch(steps, kernels::finish_sums, out.count, out.device, out.stride, layout_of(out), bit_sums,
                         windows.bit_sums(), windows.sets, narrow(out.count), uint32_t{checks}, fault);
        if (checks) execution.download_then(fault, sizeof(u32), check_fault);
        execution.deliver(sums, out.device);
    }

    const device::Module& steps;
    Windows windows;
    Array sums;
    bool checks;
};

/// In groups of four warps, however few.
template <class Kernel, class... Arguments>
void launch(Execution& execution, const device::Module& module, Kernel kernel, size_t lanes, Arguments... arguments) {
    execution.stream().launch(module, kernel, module.cover(kernel, lanes), arguments...);
}

/// The buckets of one job, which last through all chunks of their sums.
class Buckets {
public:
    Buckets(Execution& execution, Member member, const Modules& modules, const Plan& plan, size_t index, Pointer memory)
        : execution_(execution),
          group_(member.group),
          modules_(modules),
          job_(member.job),
          trees_(job_.uses_quads ? modules.steps : modules.steps.without_quads()),
          plan_(plan),
          own_(plan.own[index]),
          windows_(plan.windows),
          checks_((job_.bases.layout & layout_trusted) == 0),
          memory_(memory) {}

    void clear(const Chunk& chunk) {
        if (chunk.first_sum == 0) execution_.stream().clear(at(own_.fault), fault_bytes());
        execution_.stream().clear(at(own_.buckets), count(chunk) * group_.xyzz_bytes());
    }

    void add(const Chunk& chunk, const Array& bases, Sorted sorted, uint32_t levels) {
        const device::Module& steps = modules_.steps.plain;
        Pointer points = job_.has_stored_bases() ? bases.device : at(own_.points);
        if (!job_.has_stored_bases())
            launch(execution_, steps, kernels::import_points, bases.count, points, bases.device, bases.stride,
                   layout_of(bases), narrow(bases.count), at(own_.fault));
        if (levels != 0) {
            const Pairs::Shorter shorter =
                Pairs(group_, execution_.runtime.properties(), plan_.padded_entries(levels), levels)
                    .enqueue(execution_, at(plan_.pairs), sorted, points);
            sorted = shorter.list;
            points = shorter.points;
        }
        const size_t slices = plan_.slices(ceil_div(chunk.terms * chunk.sums, size_t{1} << levels), own_.wave);
        const auto accumulate = [&](const device::Module& module, auto kernel, device::Grid grid, auto... more) {
            execution_.stream().launch(module, kernel, grid, at(own_.buckets), at(own_.partials), at(own_.owners),
                                       sorted.entries, sorted.length, points, more...);
        };
        if (plan_.is_affine)
            accumulate(*modules_.batched_affine, kernels::accumulate_affine, {narrow(slices / affine_batch_size), 1},
                       at(own_.affine_batches));
        else
            accumulate(modules_.accumulate, kernels::accumulate,
                       modules_.accumulate.cover(kernels::accumulate, slices, accumulate_group_size));
        // The first slice never has a partial bucket sum.
        for (uint32_t level = 0; (slices - 1) >> level != 0; ++level)
            execution_.launch(trees_, kernels::merge_partials, ceil_div(slices, size_t{1} << level), at(own_.buckets),
                              at(own_.partials), at(own_.owners), at(own_.ranks), level, narrow(slices));
    }

    void reduce(const Chunk& chunk) {
        const auto in_affine_batches = [&](auto kernel, auto... counts) {
            // One wave, of the lanes that the plan has batches for.
            const size_t lanes =
                std::min(own_.wave, plan_.slices(plan_.terms * plan_.sums, own_.wave)) / affine_batch_size;
            execution_.stream().launch(*modules_.batched_affine, kernel, {narrow(lanes), 1}, at(own_.buckets),
                                       counts..., at(own_.affine_batches));
        };
        if (plan_.is_affine) in_affine_batches(kernels::scale_buckets, narrow(count(chunk)));
        for (uint32_t level = 0; level + 1 < windows_.bit_sums(); ++level) {
            const uint32_t additions = narrow((count(chunk) >> (level + 1)) * (level + 1));
            if (plan_.is_affine)
                in_affine_batches(kernels::reduce_affine, level, additions);
            else
                execution_.launch(trees_, kernels::reduce_buckets, additions, at(own_.buckets), level, additions);
        }
    }

    void finish(const Chunk& chunk) {
        const size_t points = chunk.sums * windows_.sets * windows_.bit_sums(), bytes = points * group_.xyzz_bytes();
        launch(execution_, modules_.steps.plain, kernels::collect_bit_sums, points, at(own_.bit_sums), at(own_.buckets),
               windows_.bit_sums(), narrow(points));
        const Array sums = job_.sums.part(chunk.first_sum, chunk.sums);
        if (modules_.host_steps == nullptr || sums.is_on_device() || plan_.sums > 8 * device::hardware_threads())
            return Finish{modules_.steps.plain, windows_, sums, checks_}(
                execution_, at(own_.bit_sums), sums.is_on_device() ? sums : sums.packed_at(at(own_.results)),
                at(own_.fault));

        const size_t gap = fault_bytes();
        execution_.download_then(
            at(own_.fault), gap + bytes,
            [gap, bytes, &host = execution_.runtime.host(), secret = job_.secret,
             finish = Finish{*modules_.host_steps, windows_, sums, checks_}](const uint8_t* fault) {
                if (finish.checks) check_fault(fault);
                Execution on_host(host, {}, {.secret = secret});
                finish(on_host, on_host.upload(std::span(fault + gap, bytes)), on_host.output(finish.sums),
                       on_host.cleared_scratch(sizeof(u32)));
                on_host.wait();
            });
    }

private:
    Pointer at(size_t offset) const { return memory_ + offset; }
    /// With the padding after it, which is downloaded too.
    size_t fault_bytes() const { return own_.bit_sums - own_.fault; }
    size_t count(const Chunk& chunk) const { return chunk.sums * windows_.buckets(); }

    Execution& execution_;
    const ec::Group& group_;
    const Modules& modules_;
    const Job& job_;
    runtime::WithQuads trees_;
    const Plan& plan_;
    const Plan::Own& own_;
    const Windows& windows_;
    bool checks_;
    Pointer memory_;
};

/// The inputs of a chunk go up while the device works on the one before.
class Run {
public:
    Run(Execution& execution, Together jobs, std::span<const Modules> modules, const Plan& plan)
        : execution_(execution),
          jobs_(jobs),
          modules_(modules[0]),
          job_(jobs[0].job),
          density_(job_.density != nullptr ? *job_.density : all_terms_),
          plan_(plan),
          windows_(plan.windows),
          memory_(execution.scratch(plan.work_bytes)) {
        slots_.fill(memory_);
        for (size_t i = 0; i < plan.slots; ++i) slots_[i] = execution.input_scratch(plan.slot.bytes);
        for (size_t j = 0; j < jobs.size(); ++j)
            buckets_.emplace_back(execution, jobs[j], modules[j], plan, j, memory_);
    }

    void all() {
        size_t number = 0;
        for (Chunk chunk{0, plan_.first_sums, 0, std::min(plan_.first_terms, job_.terms())}; chunk.sums != 0;
             chunk = after(chunk), ++number) {
            const Inputs inputs = upload(chunk, slots_[number % 2], number == 0);
            // The next upload overwrites the inputs of the chunk before.
            const bool frees_slot = plan_.slots != 0 && after(chunk).sums != 0;
            if (number != 0 && (frees_slot || execution_.progress.is_watched())) execution_.wait();
            Sorted sorted{};
            for (size_t j = 0; j < buckets_.size(); ++j) {
                const uint32_t levels = plan_.pair_levels(j, inputs.scalars.count);
                // Padding would cost a job without pairs more than another sort.
                const bool needs_sort = j == 0 || levels != plan_.pair_levels(j - 1, inputs.scalars.count);
                if (chunk.terms != 0 && needs_sort) sorted = sort_digits(chunk, inputs, levels);
                if (chunk.first_term == 0) buckets_[j].clear(chunk);
                if (chunk.terms != 0) buckets_[j].add(chunk, inputs.bases[j], sorted, levels);
                if (!is_last(chunk)) continue;
                buckets_[j].reduce(chunk);
                buckets_[j].finish(chunk);
            }
            execution_.advance_when_done(chunk.sums * chunk.terms);
        }
    }

private:
    Pointer at(size_t offset) const { return memory_ + offset; }
    bool is_last(const Chunk& chunk) const { return chunk.first_term + chunk.terms == job_.terms(); }

    /// After the last chunk, it has no sums.
    Chunk after(const Chunk& chunk) const {
        const size_t sum = chunk.first_sum + (is_last(chunk) ? chunk.sums : 0);
        const size_t term = is_last(chunk) ? 0 : chunk.first_term + chunk.terms;
        // The slack covers the rounding of the first chunks, and keeps whole words of the density bitmap.
        const size_t terms = plan_.growth > 1 ? std::min(plan_.terms, chunk.terms * plan_.growth + 64) : plan_.terms;
        const size_t left = job_.terms() - term;
        return {sum, std::min(plan_.sums, job_.sums.count - sum), term,
                left <= plan_.terms && left < 2 * terms ? left : terms};
    }

    Inputs upload(const Chunk& chunk, Pointer slot, bool is_first) {
        const auto on_device = [&](const Array& input, size_t offset, bool secret = false) {
            if (input.is_on_device()) return input;
            if (is_first)
                execution_.upload(slot + offset, input.host, input.bytes());
            else if (input.count != 0)
                execution_.runtime.transfers.upload(slot + offset, input.host, input.bytes(), secret);
            return input.copied_to(slot + offset);
        };
        const size_t skipped = density_.bases_before(chunk.first_term);
        const size_t used = density_.bases_before(chunk.first_term + chunk.terms) - skipped;
        const Array scalars =
            job_.scalars.part(chunk.first_sum * job_.terms() + chunk.first_term, chunk.sums * chunk.terms);
        Inputs inputs{on_device(scalars, plan_.slot.scalars, job_.secret),
                      on_device(density_.words(chunk.first_term, chunk.terms), plan_.slot.density),
                      {}};
        for (size_t j = 0; j < jobs_.size(); ++j)
            inputs.bases[j] =
                on_device(jobs_[j].job.bases.part(chunk.first_sum * job_.base_step + skipped,
                                                  used == 0 ? 0 : (chunk.sums - 1) * job_.base_step + used),
                          plan_.own[j].slot_bases);
        return inputs;
    }

    Sorted sort_digits(const Chunk& chunk, const Inputs& in, uint32_t block_bits) {
        const size_t copy_stride = job_.resident != nullptr ? job_.resident->count : 0;
        launch(execution_, modules_.steps.plain, kernels::list_digits, in.scalars.count, at(plan_.entries),
               in.scalars.device, in.scalars.stride, layout_of(in.scalars), windows_.scalar_bits, narrow(chunk.terms),
               narrow(chunk.sums), narrow(job_.base_step), in.density.device, narrow(in.density.count), windows_.width,
               windows_.sets, windows_.copy_bits, narrow(copy_stride * windows_.copy_step),
               narrow(windows_.from_table ? copy_stride * job_.resident->copies.count : 0));
        const Sort sort{at(plan_.entries),
                        at(plan_.spare_entries),
                        at(plan_.counters),
                        in.scalars.count * windows_.count,
                        chunk.sums * windows_.buckets(),
                        block_bits};
        const device::Properties& device = execution_.runtime.properties();
        return execution_.runtime.is_cpu()
                   ? enqueue_radix_sort(execution_.stream(), modules_.sort, device.compute_units, sort)
                   : enqueue_sort(execution_.stream(), modules_.sort, device, sort);
    }

    Execution& execution_;
    Together jobs_;
    const Modules& modules_;  ///< of the first job, like `job_`
    const Job& job_;
    Density all_terms_;
    const Density& density_;
    const Plan& plan_;
    const Windows& windows_;
    Pointer memory_;
    std::array<Pointer, 2> slots_;
    std::vector<Buckets> buckets_;
};

}  // namespace

void enqueue(Execution& execution, Together jobs) {
    std::vector<Modules> modules;
    for (const Member& member : jobs) modules.push_back(load_modules(execution.runtime, member.group));
    if (jobs[0].job.sums.count == 0) return execution.advance_when_done(0);
    const device::Properties& device = execution.runtime.properties();
    const Plan fastest = plan_jobs(jobs, device, SIZE_MAX);
    execution.fit(fastest.bytes, [&](size_t bytes) {
        // `fit` leaves an eighth free for small calls, but it judges by the first refused block, and a plan has
        // several.
        const auto smaller = [&] {
            return plan_jobs(jobs, device, std::min(bytes, execution.runtime.memory.available() / 8 * 7));
        };
        Run(execution, jobs, modules, bytes == fastest.bytes ? fastest : smaller()).all();
    });
}

void enqueue(Execution& execution, const ec::Group& group, const Job& job) {
    enqueue(execution, std::array{Member{group, job}});
}

std::vector<uint8_t> download_sums(Execution& execution, const ec::Group& group, Job job, Pointer scalars, size_t terms,
                                   size_t count) {
    std::vector<uint8_t> sums(count * group.affine_bytes());
    job.scalars = Array::on_device(scalars, count * terms, group.scalar_bytes);
    job.sums = Array::of(sums, group.affine_bytes(), layout_stored);
    const Execution::Scope scope(execution);
    const runtime::Progress::Uncounted uncounted(execution.progress);
    enqueue(execution, group, job);
    execution.wait();
    return sums;
}

}  // namespace secant::msm
