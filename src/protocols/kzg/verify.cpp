// From points, blobs and cells to openings.
#include "protocols/kzg/blobs.kernels.hpp"
#include "protocols/kzg/openings.hpp"
#include "protocols/kzg/operations.hpp"
#include "runtime/confirmation.hpp"

namespace secant::kzg {
namespace {

using runtime::require;

/// Does the work for one of a call's verdicts again, in a call on the host that has only that.
using Again = std::function<void(const Call& alone, size_t verdict)>;

void confirm_rejections(const Call& call, const BlobKernels& on, runtime::Progress& progress, const Again& again) {
    if (on.runtime.is_cpu()) return;
    runtime::confirm_rejections(on.runtime, progress, {call.verdicts, call.count}, "a KZG proof", [&](size_t i) {
        secant_verdict verdict{};
        again({call.setup, 1, &verdict, progress.for_part(), true}, i);
        return verdict;
    });
}

/// Judges openings at single points, each with its own verdict. `load` returns their z and y.
void verify_values(
    const Call& call, bool few, size_t more_bytes, const Column& commitments, const Column& proofs,
    const std::function<std::pair<Pointer, Pointer>(const BlobKernels&, Execution&, Openings&, size_t, size_t)>& load,
    const Again& again) {
    const Verifier& verifier = call.verifier(few);
    const auto chunk = [&](Execution& execution, size_t first, size_t count) {
        Openings openings(verifier, execution, 1, commitments, proofs, first, count);
        const auto [z, y] = load(verifier.on, execution, openings, first, count);
        execution.launch(verifier.on.module, kernels::store_shifts, count, openings.shifts(), z, narrow(count));
        std::vector<Openings::Group> groups(count);
        for (size_t i = 0; i < count; ++i) groups[i] = {i, i + 1, call.verdicts + first + i};
        openings.judge(y, groups);
    };
    call.in_chunks(verifier.on, call.count, Openings::bytes_each(1) + more_bytes, chunk,
                   [&](runtime::Progress& progress) { confirm_rejections(call, verifier.on, progress, again); });
}

std::vector<size_t> group_ends(const Cells& cells, size_t groups) {
    std::vector<size_t> ends(groups);
    size_t end = 0;
    for (size_t i = 0; i < groups; ++i) {
        const size_t size = cells.group_sizes != nullptr ? cells.group_sizes[i] : cells.count / groups;
        require(size <= cells.count - end, "the groups have more cells than there are");
        ends[i] = end += size;
    }
    require(end == cells.count, "the groups have fewer cells than there are");
    return ends;
}

/// Without `again`, nothing is confirmed.
void judge_cells(const Call& call, const Cells& cells, const std::vector<size_t>& ends, const Again& again = {}) {
    const Verifier& verifier = call.verifier(cells.count <= few_openings);
    const BlobKernels& on = verifier.on;

    const auto chunk = [&](Execution& execution, size_t first, size_t count) {
        Openings openings(verifier, execution, cell_length, cells.commitments, cells.proofs, first, count);
        std::vector<uint32_t> indices(count);
        for (size_t i = 0; i < count; ++i) {
            indices[i] = narrow(cells.indices[first + i] % cells_per_blob);
            if (cells.indices[first + i] >= cells_per_blob) openings.mark_malformed(i);
        }
        const Imported remainders =
            on.codec.import_scalars(execution, Items::of(cells.values, first, count, cell_length));
        on.from_cell(execution, remainders.data, count);
        execution.launch(on.module, kernels::shift_cells, count * cell_length, remainders.data, openings.shifts(),
                         execution.upload(indices), on.roots(), narrow(count * cell_length));
        openings.add_findings(remainders);

        std::vector<Openings::Group> groups;  // as far as they are in this chunk
        for (size_t done = 0, i = std::ranges::upper_bound(ends, first) - ends.begin(); done < count; ++i) {
            groups.push_back({done, std::min(ends[i] - first, count), call.verdicts + i});
            done = groups.back().end;
        }
        openings.judge(remainders.data, groups);
    };
    call.in_chunks(on, cells.count, Openings::bytes_each(cell_length), chunk, [&](runtime::Progress& progress) {
        if (again) confirm_rejections(call, on, progress, again);
    });
}

}  // namespace

void verify_points(const Call& call, const Column& commitments, const Column& z, const Column& y,
                   const Column& proofs) {
    verify_values(
        call, call.count <= few_openings, 0, commitments, proofs,
        [&](const BlobKernels& on, Execution& execution, Openings& openings, size_t first, size_t count) {
            const Imported points = on.codec.import_scalars(execution, Items::of(z, first, count)),
                           values = on.codec.import_scalars(execution, Items::of(y, first, count));
            for (const Imported& scalars : {points, values}) openings.add_findings(scalars);
            return std::pair(points.data, values.data);
        },
        [&](const Call& alone, size_t i) {
            verify_points(alone, commitments.from(i), z.from(i), y.from(i), proofs.from(i));
        });
}

void verify_blobs(const Call& call, const Column& blobs, const Column& commitments, const Column& proofs) {
    verify_values(
        call, call.count <= few_blobs, blob_bytes + cell_bytes, commitments, proofs,
        [&](const BlobKernels& on, Execution& execution, Openings& openings, size_t first, size_t count) {
            const Imported polynomials = on.polynomials(execution, blobs, first, count);
            const Pointer points = on.challenges(execution, blobs, commitments, first, count);
            const Pointer values = on.evaluate(execution, polynomials.data, points, count, false);
            openings.add_findings(polynomials);
            return std::pair(points, values);
        },
        [&](const Call& alone, size_t i) { verify_blobs(alone, blobs.from(i), commitments.from(i), proofs.from(i)); });
}

void verify_cells(const Call& call, const Cells& cells) {
    const std::vector<size_t> ends = group_ends(cells, call.count);
    judge_cells(call, cells, ends, [&](const Call& alone, size_t group) {
        const size_t first = group == 0 ? 0 : ends[group - 1];
        verify_cells(alone, {ends[group] - first, cells.commitments.from(first), cells.indices + first,
                             cells.values.from(first), cells.proofs.from(first), nullptr});
    });
}

void verify_cell_proofs(const Call& call, const Column& blobs, const Column& commitments, const Column& proofs) {
    constexpr size_t most_blobs = 256;  // whose cells take 64 MiB of the host
    runtime::Progress progress(call.monitor);
    progress.begin(call.count);
    for (size_t first = 0; first == 0 || first < call.count; first += most_blobs) {
        const size_t count = std::min(most_blobs, call.count - first), all = count * cells_per_blob;
        std::vector<secant_bytes> own_commitments(all), own_proofs(all);
        std::vector<uint64_t> indices(all);
        std::vector<uint8_t> cells(all * cell_bytes);
        prove_cells({call.setup, count, call.verdicts + first, {}, call.on_host}, blobs.from(first),
                    {{cells.data(), 2 * blob_bytes, 2 * blob_bytes}, {}});
        for (size_t i = 0; i < all; ++i) {
            const size_t blob = first + i / cells_per_blob;
            if (call.verdicts[blob].code != SECANT_VALID || proofs[blob].size() != cells_per_blob * point_bytes)
                continue;  // what is left empty is malformed
            indices[i] = i % cells_per_blob;
            own_commitments[i] = {commitments[blob].data(), commitments[blob].size()};
            own_proofs[i] = {proofs[blob].data() + indices[i] * point_bytes, point_bytes};
        }
        const Cells extended{all,
                             Column(own_commitments.data()),
                             indices.data(),
                             {cells.data(), cell_bytes, cell_bytes},
                             Column(own_proofs.data()),
                             nullptr};
        const Call judged(call.setup, count, call.verdicts + first, {}, call.on_host);
        judge_cells(judged, extended, group_ends(extended, count));
        // From the blob, since the cells are the device's work too.
        confirm_rejections(judged, call.kernels(), progress, [&](const Call& alone, size_t i) {
            verify_cell_proofs(alone, blobs.from(first + i), commitments.from(first + i), proofs.from(first + i));
        });
        progress.advance(count);
    }
}

}  // namespace secant::kzg
