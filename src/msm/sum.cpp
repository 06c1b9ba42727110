#include "msm/sum.hpp"

#include <algorithm>
#include <optional>

#include "algebra/strand_sizes.h"
#include "codegen/prelude/cpp.h"
#include "device/rounding.hpp"
#include "device/threads.hpp"
#include "msm/accumulate.kernels.hpp"
#include "msm/plan.hpp"
#include "msm/records.h"
#include "msm/sort.hpp"
#include "msm/steps.kernels.hpp"
#include "msm/strands.kernels.hpp"

namespace secant::msm {
namespace {

struct Piece {
    size_t first_sum, sums, first_term, terms;
};

struct Inputs {
    Operand scalars, bases, density;
};

/// The inputs of a piece go up while the device works on the one before. Buckets last through all pieces of their sums.
class Run {
public:
    Run(const SumKit& kit, const Job& job, Density& density, const Plan& plan, Workspace& workspace)
        : kit_(kit),
          job_(job),
          density_(density),
          plan_(plan),
          windows_(plan.windows),
          workspace_(workspace),
          stream_(*workspace.stream),
          finish_on_host_(kit.host != nullptr && !job.sums.on_device() && plan.sums <= 8 * device::hardware_threads()) {
    }

    void all(Progress& progress) {
        std::optional<Piece> running;
        const auto complete = [&] {
            if (!running) return;
            stream_.wait();
            if (is_last(*running)) deliver(*running);
            progress.advance(running->sums * running->terms);
        };
        size_t slot = 0;
        for (Piece piece{0, plan_.first_sums, 0, std::min(plan_.first_terms, job_.terms())}; piece.sums != 0;
             piece = after(piece), slot ^= 1) {
            const Inputs inputs = upload(piece, plan_.slots[slot], running ? nullptr : &stream_);
            complete();
            if (piece.first_term == 0) stream_.clear(at(plan_.buckets), buckets(piece) * kit_.shape.xyzz_bytes());
            if (piece.terms != 0) add_to_buckets(piece, inputs);
            if (is_last(piece)) reduce(piece);
            running = piece;
        }
        complete();
    }

private:
    device::Pointer at(size_t offset) const { return workspace_.memory.at(offset); }
    bool is_last(const Piece& piece) const { return piece.first_term + piece.terms == job_.terms(); }
    size_t buckets(const Piece& piece) const { return piece.sums * windows_.buckets(); }
    size_t planes(const Piece& piece) const { return piece.sums * windows_.sets * windows_.planes(); }
    Operand results(const Piece& piece) const { return job_.sums.part(piece.first_sum, piece.sums); }

    /// After the last piece, it has no sums.
    Piece after(const Piece& piece) const {
        const size_t sum = piece.first_sum + (is_last(piece) ? piece.sums : 0);
        const size_t term = is_last(piece) ? 0 : piece.first_term + piece.terms;
        return {sum, std::min(plan_.sums, job_.sums.count - sum), term, std::min(plan_.terms, job_.terms() - term)};
    }

    Inputs upload(const Piece& piece, const Plan::Slot& slot, device::Stream* idle) {
        const size_t skipped = density_.bases_before(piece.first_term);
        const size_t used = density_.bases_before(piece.first_term + piece.terms) - skipped;
        const Operand bases = job_.bases.part(piece.first_sum * job_.base_step + skipped,
                                              used == 0 ? 0 : (piece.sums - 1) * job_.base_step + used);
        const Operand scalars =
            job_.scalars.part(piece.first_sum * job_.terms() + piece.first_term, piece.sums * piece.terms);
        return {stage(kit_.transfers, scalars, at(slot.scalars), idle),
                stage(kit_.transfers, bases, at(slot.bases), idle),
                stage(kit_.transfers, density_.words(piece.first_term, piece.terms), at(slot.density), idle)};
    }

    void add_to_buckets(const Piece& piece, const Inputs& in) {
        const bool resident = job_.resident != nullptr;
        if (!resident)
            launch(stream_, kit_.steps, kernels::import_points, in.bases.count, at(plan_.points), in.bases.device,
                   in.bases.stride, in.bases.layout(), narrow(in.bases.count));
        launch(stream_, kit_.steps, kernels::list_digits, in.scalars.count, at(plan_.entries), in.scalars.device,
               in.scalars.stride, in.scalars.layout(), narrow(piece.terms), narrow(piece.sums), narrow(job_.base_step),
               in.density.device, narrow(in.density.count), windows_.width, windows_.sets, windows_.copy_bits,
               narrow(resident ? job_.resident->count : 0),
               narrow(windows_.from_table ? job_.resident->count * windows_.count : 0));
        const Sorted sorted = enqueue_sort(stream_, kit_.sort, kit_.device.properties().shared_memory,
                                           {at(plan_.entries), at(plan_.spare_entries), at(plan_.counters),
                                            in.scalars.count * windows_.count, buckets(piece)});
        const size_t shares = plan_.shares(in.scalars.count);
        const auto accumulate = [&](const device::Module& module, auto kernel, device::Grid grid, auto... more) {
            stream_.launch(module, kernel, grid, at(plan_.buckets), at(plan_.carries[0]), at(plan_.carried[0]),
                           sorted.entries, sorted.length, resident ? in.bases.device : at(plan_.points), more...);
        };
        if (plan_.in_strands)
            accumulate(*kit_.strands, kernels::accumulate_strands, {narrow(shares / strand_count), 1},
                       at(plan_.strands));
        else
            accumulate(kit_.accumulate, kernels::accumulate,
                       kit_.accumulate.cover(kernels::accumulate, shares, accumulate_group_size));
        // The first share never has a carry.
        for (size_t count = shares, from = 0; count > 1; count = ceil_div(count, merge_share), from ^= 1)
            launch(stream_, kit_.steps, kernels::merge_carries, ceil_div(count, merge_share), at(plan_.buckets),
                   at(plan_.carries[from ^ 1]), at(plan_.carried[from ^ 1]), at(plan_.carries[from]),
                   at(plan_.carried[from]), narrow(count));
    }

    void fold(const Piece& piece) {
        const auto in_strands = [&](auto kernel, auto... counts) {
            // One wave, of the lanes that the plan has strands for.
            const size_t lanes = std::min(plan_.wave, plan_.shares(plan_.terms * plan_.sums)) / strand_count;
            stream_.launch(*kit_.strands, kernel, {narrow(lanes), 1}, at(plan_.buckets), counts..., at(plan_.strands));
        };
        if (plan_.in_strands) in_strands(kernels::scale_buckets, narrow(buckets(piece)));
        for (uint32_t level = 0; level + 1 < windows_.planes(); ++level) {
            const uint32_t additions = narrow((buckets(piece) >> (level + 1)) * (level + 1));
            if (plan_.in_strands)
                in_strands(kernels::fold_strands, level, additions);
            else
                launch(stream_, kit_.steps, kernels::fold_buckets, additions, at(plan_.buckets), level, additions);
        }
    }

    void reduce(const Piece& piece) {
        fold(piece);
        launch(stream_, kit_.steps, kernels::collect_planes, planes(piece), at(plan_.planes), at(plan_.buckets),
               windows_.planes(), narrow(planes(piece)));
        if (finish_on_host_) return download(at(plan_.planes), planes(piece) * kit_.shape.xyzz_bytes());
        if (job_.sums.on_device()) return finish(stream_, kit_.steps, results(piece), at(plan_.planes));
        finish(stream_, kit_.steps, results(piece).packed_at(at(plan_.results)), at(plan_.planes));
        download(at(plan_.results), piece.sums * job_.sums.size);
    }

    void finish(device::Stream& stream, const device::Module& steps, const Operand& sums, device::Pointer from) const {
        launch(stream, steps, kernels::finish_sums, sums.count, sums.device, sums.stride, sums.layout(), from,
               windows_.planes(), windows_.sets, narrow(sums.count));
    }

    void download(device::Pointer from, size_t bytes) {
        if (workspace_.pinned.size() < bytes)
            workspace_.pinned = kit_.device.allocate_staging(std::max<size_t>(bytes, 256 << 10));
        stream_.download(workspace_.pinned.data(), from, bytes);
    }

    /// Takes what `reduce` has downloaded to the caller.
    void deliver(const Piece& piece) const {
        if (job_.sums.on_device()) return;
        if (!finish_on_host_) return results(piece).fill_from(workspace_.pinned.data());
        const device::Buffer from = kit_.host->allocate(planes(piece) * kit_.shape.xyzz_bytes());
        const device::Buffer sums = kit_.host->allocate(piece.sums * job_.sums.size);
        const auto stream = kit_.host->make_stream();
        stream->upload(from.at(), workspace_.pinned.data(), from.size());
        finish(*stream, *kit_.host_steps, results(piece).packed_at(sums.at()), from.at());
        stream->wait();
        results(piece).fill_from(static_cast<const uint8_t*>(sums.native()));
    }

    const SumKit& kit_;
    const Job& job_;
    Density& density_;
    const Plan& plan_;
    const Windows& windows_;
    Workspace& workspace_;
    device::Stream& stream_;
    bool finish_on_host_;
};

}  // namespace

void sum(const SumKit& kit, const Job& job, Density& density, Progress& progress) {
    if (job.sums.count == 0) return progress.advance(0);
    std::optional<Plan> plan;
    kit.workspaces.with(
        [&](size_t room) { return plan.emplace(plan_job(kit.shape, kit.device.properties(), job, room)).bytes; },
        [&](Workspace& workspace) { Run(kit, job, density, plan.value(), workspace).all(progress); });
}

}  // namespace secant::msm
