// From points, blobs and cells to openings.
#include "kzg/blobs.kernels.hpp"
#include "kzg/openings.hpp"
#include "kzg/operations.hpp"

namespace secant::kzg {
namespace {

using device::require_argument;

/// Up to here a CPU core needs no more than the 3 ms of a GPU: 0.1 ms for a point or a cell, and 1 ms for a blob.
constexpr size_t few_openings = 16, few_blobs = 3;

/// Judges openings at single points, each with its own verdict. `load` returns their z and y.
void verify_values(
    const Call& call, bool few, size_t more_bytes, const Column& commitments, const Column& proofs,
    const std::function<std::pair<Pointer, Pointer>(const Kit&, const Run&, Openings&, size_t, size_t)>& load) {
    const Verifier& verifier = call.setup.verifier(few);
    const auto piece = [&](const Run& run, size_t first, size_t count) {
        Openings openings(verifier, run, 1, commitments, proofs, first, count);
        const auto [z, y] = load(verifier.kit, run, openings, first, count);
        run.launch(verifier.kit.module, kernels::store_shifts, count, openings.shifts(), z, narrow(count));
        std::vector<Openings::Group> groups(count);
        for (size_t i = 0; i < count; ++i) groups[i] = {i, i + 1, call.verdicts + first + i};
        openings.judge(y, groups);
    };
    fk20::run_in_pieces(verifier.kit.engines(), call.count, Openings::bytes_each(1) + more_bytes, call.monitor, piece);
}

secant_column column_of(const std::vector<secant_bytes>& items) { return {nullptr, 0, 0, items.data()}; }

std::vector<size_t> group_ends(const secant_kzg_cells& cells) {
    std::vector<size_t> ends(cells.groups);
    size_t end = 0;
    for (size_t i = 0; i < cells.groups; ++i) {
        const size_t size = cells.group_sizes != nullptr ? cells.group_sizes[i] : cells.count / cells.groups;
        require_argument(size <= cells.count - end, "the groups have more cells than there are");
        ends[i] = end += size;
    }
    require_argument(end == cells.count, "the groups have fewer cells than there are");
    return ends;
}

}  // namespace

void verify_points(const Call& call, const Column& commitments, const Column& z, const Column& y,
                   const Column& proofs) {
    verify_values(call, call.count <= few_openings, 0, commitments, proofs,
                  [&](const Kit& kit, const Run& run, Openings& openings, size_t first, size_t count) {
                      const Imported points = kit.codec.import_scalars(run, Items::of(z, first, count)),
                                     values = kit.codec.import_scalars(run, Items::of(y, first, count));
                      for (const Imported& scalars : {points, values}) openings.add_findings(scalars);
                      return std::pair(points.data, values.data);
                  });
}

void verify_blobs(const Call& call, const Column& blobs, const Column& commitments, const Column& proofs) {
    verify_values(call, call.count <= few_blobs, blob_bytes + cell_bytes, commitments, proofs,
                  [&](const Kit& kit, const Run& run, Openings& openings, size_t first, size_t count) {
                      const Imported polynomials = kit.polynomials(run, blobs, first, count);
                      const Pointer points = kit.challenges(run, blobs, commitments, first, count);
                      const Pointer values = kit.evaluate(run, polynomials.data, points, count, false);
                      openings.add_findings(polynomials);
                      return std::pair(points, values);
                  });
}

void verify_cells(const Call& call, const secant_kzg_cells& cells) {
    const Column commitments(cells.commitments, cells.count, "the commitments", {point_bytes}),
        values(cells.cells, cells.count, "the cells", {cell_bytes}),
        proofs(cells.proofs, cells.count, "the proofs", {point_bytes});
    require_argument(cells.indices != nullptr || cells.count == 0, "the indices are null");
    const std::vector<size_t> ends = group_ends(cells);
    const Verifier& verifier = call.setup.verifier(cells.count <= few_openings);
    const Kit& kit = verifier.kit;

    const auto piece = [&](const Run& run, size_t first, size_t count) {
        Openings openings(verifier, run, cell_length, commitments, proofs, first, count);
        std::vector<uint32_t> indices(count);
        for (size_t i = 0; i < count; ++i) {
            indices[i] = narrow(cells.indices[first + i] % cells_per_blob);
            if (cells.indices[first + i] >= cells_per_blob) openings.mark_malformed(i);
        }
        const Imported remainders = kit.codec.import_scalars(run, Items::of(values, first, count, cell_length));
        kit.from_cell(run, remainders.data, count);
        run.launch(kit.module, kernels::shift_cells, count * cell_length, remainders.data, openings.shifts(),
                   run.upload(indices), kit.roots(), narrow(count * cell_length));
        openings.add_findings(remainders);

        std::vector<Openings::Group> groups;  // as far as they are in this piece
        for (size_t done = 0, i = std::ranges::upper_bound(ends, first) - ends.begin(); done < count; ++i) {
            groups.push_back({done, std::min(ends[i] - first, count), call.verdicts + i});
            done = groups.back().end;
        }
        openings.judge(remainders.data, groups);
    };
    fk20::run_in_pieces(kit.engines(), cells.count, Openings::bytes_each(cell_length), call.monitor, piece);
}

void verify_cell_proofs(const Call& call, const Column& blobs, const Column& commitments, const Column& proofs) {
    constexpr size_t most_blobs = 256;  // whose cells take 64 MiB of the host
    msm::Progress progress(call.monitor, call.count);
    for (size_t first = 0; first == 0 || first < call.count; first += most_blobs) {
        const size_t count = std::min(most_blobs, call.count - first), all = count * cells_per_blob;
        std::vector<secant_bytes> own_blobs(count), own_commitments(all), own_proofs(all);
        std::vector<uint64_t> indices(all);
        std::vector<uint8_t> cells(all * cell_bytes);
        for (size_t i = 0; i < count; ++i) own_blobs[i] = {blobs[first + i].data(), blobs[first + i].size()};
        prove_cells({call.setup, count, call.verdicts + first}, {column_of(own_blobs), count, "the blobs"},
                    {{{cells.data(), 2 * blob_bytes, 0}, count, "the cells", {}}, {{}, count, "the proofs", {}}});
        for (size_t i = 0; i < all; ++i) {
            const size_t blob = first + i / cells_per_blob;
            if (call.verdicts[blob].code != SECANT_VALID || proofs[blob].size() != cells_per_blob * point_bytes)
                continue;  // what is left empty is malformed
            indices[i] = i % cells_per_blob;
            own_commitments[i] = {commitments[blob].data(), commitments[blob].size()};
            own_proofs[i] = {proofs[blob].data() + indices[i] * point_bytes, point_bytes};
        }
        verify_cells({call.setup, count, call.verdicts + first}, {all,
                                                                  column_of(own_commitments),
                                                                  indices.data(),
                                                                  {cells.data(), cell_bytes, 0, nullptr},
                                                                  column_of(own_proofs),
                                                                  count,
                                                                  nullptr});
        progress.advance(count);
    }
}

}  // namespace secant::kzg
