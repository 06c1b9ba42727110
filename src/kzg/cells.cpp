// EIP-7594: cells and their proofs, from a blob or from half of its cells.
#include "kzg/blobs.kernels.hpp"
#include "kzg/operations.hpp"

namespace secant::kzg {
namespace {

using device::require_argument;

size_t bytes_per_blob(const Call& call, const CellOutputs& out) {
    require_argument(out.cells.wanted() || out.proofs.wanted() || call.count == 0,
                     "neither cells nor proofs are wanted");
    return 6 * blob_bytes + (out.proofs.wanted() ? call.setup.prover().row_bytes() : 0);
}

/// `padded` has the polynomials with 8192 coefficients each, if cells are wanted. They go to the host while the proofs
/// are made.
void deliver(const Setup& setup, const Run& run, Pointer polynomials, Pointer padded, const CellOutputs& out,
             size_t first, size_t count) {
    const Kit& kit = setup.kit();
    if (out.cells.wanted()) {
        kit.to_extension(run, padded, count);
        kit.codec.encode_scalars(run, padded, count * 2 * blob_length);
        run.space.stream().wait();
    }
    Pointer proofs;
    if (out.proofs.wanted())
        proofs = kit.codec.normalize(run, setup.prover().proofs(run, polynomials, count), count * cells_per_blob,
                                     index_bits);
    if (out.cells.wanted())
        run.engines.transfers.scatter(Places::of(out.cells, first, count).at, padded, count, 2 * blob_bytes);
    if (out.proofs.wanted()) kit.codec.export_points(run, proofs, Places::of(out.proofs, first, count, cells_per_blob));
}

/// The given cells of the chosen blobs.
struct Given {
    explicit Given(const secant_kzg_recovery& of_call) : recovery(of_call) {
        if (recovery.column_count < cells_per_blob / 2 || recovery.column_count > cells_per_blob)
            throw device::Failure(SECANT_BAD_ARGUMENT, "recovery takes 64 to 128 cells a blob, not " +
                                                           std::to_string(recovery.column_count));
        require_argument(recovery.columns != nullptr, "the columns are null");
        for (size_t i = 0; i < recovery.column_count; ++i) {
            const uint64_t index = recovery.columns[i].index;
            if (index >= cells_per_blob || (i != 0 && index <= recovery.columns[i - 1].index))
                throw device::Failure(SECANT_BAD_ARGUMENT,
                                      "cell indices must be below 128 and strictly ascending, and number " +
                                          std::to_string(i) + " is " + std::to_string(index));
            sources[index] = narrow(i);
            columns.push_back({recovery.columns[i].cells, recovery.blob_count, "the cells", {cell_bytes}});
        }
        for (size_t i = 0; recovery.chosen != nullptr && i < recovery.chosen_count; ++i)
            require_argument(recovery.chosen[i] < recovery.blob_count, "a chosen blob is beyond the columns' length");
    }

    /// An item is one cell.
    Items items(size_t first, size_t count) const {
        return {count * columns.size(), cell_length, [this, first](size_t i) {
                    const size_t blob = first + i / columns.size();
                    return columns[i % columns.size()][recovery.chosen != nullptr ? recovery.chosen[blob] : blob];
                }};
    }

    const secant_kzg_recovery& recovery;
    std::vector<Column> columns;
    std::vector<uint32_t> sources = std::vector<uint32_t>(cells_per_blob, cells_per_blob);
};

/// The polynomials of least degree through the cells, with 8192 coefficients each. The extension with zeros for what is
/// missing, times Z, is f·Z; that is divided on a coset, where Z has no root.
Pointer interpolate(const Kit& kit, const Run& run, const Given& given, Pointer cells, size_t count) {
    const uint32_t length = narrow(count * 2 * blob_length);
    const Pointer sources = run.upload(given.sources), values = run.room(2 * cells_per_blob * scalar_bytes),
                  extensions = run.room(length * scalar_bytes);
    run.launch(kit.module, kernels::vanishing_values, 2 * cells_per_blob, values, sources, kit.roots(),
               kit.coset_shift());
    run.launch(kit.module, kernels::spread_cells, length, extensions, cells, sources, narrow(given.columns.size()),
               length);
    run.launch(kit.module, kernels::scale_cells, length, extensions, values, length);
    kit.from_extension(run, extensions, count);
    kit.to_coset(run, extensions, count);
    run.launch(kit.module, kernels::scale_cells, length, extensions, values + cells_per_blob * scalar_bytes, length);
    kit.from_coset(run, extensions, count);
    return extensions;
}

}  // namespace

void prove_cells(const Call& call, const Column& blobs, const CellOutputs& out) {
    const Kit& kit = call.setup.kit();
    const auto piece = [&](const Run& run, size_t first, size_t count) {
        const Imported polynomials = kit.polynomials(run, blobs, first, count);
        const uint32_t length = out.cells.wanted() ? narrow(count * 2 * blob_length) : 0;
        const Pointer padded = run.room(length * scalar_bytes);
        run.launch(kit.module, kernels::pad_polynomials, length, padded, polynomials.data, length);
        deliver(call.setup, run, polynomials.data, padded, out, first, count);
        polynomials.mark_malformed(run, call.verdicts + first);
    };
    fk20::run_in_pieces(kit.engines(), call.count, bytes_per_blob(call, out), call.monitor, piece);
    for (const Output* output : {&out.cells, &out.proofs}) fk20::clear_failed(*output, call.verdicts, call.count);
}

void recover(const Call& call, const secant_kzg_recovery& recovery, const CellOutputs& out) {
    const Kit& kit = call.setup.kit();
    const Given given(recovery);
    const auto piece = [&](const Run& run, size_t first, size_t count) {
        const Imported cells = kit.codec.import_scalars(run, given.items(first, count));
        const Pointer padded = interpolate(kit, run, given, cells.data, count);
        const Pointer polynomials = run.room(count * blob_bytes), too_long = run.cleared_room(count);
        run.launch(kit.module, kernels::cut_polynomials, count * blob_length, polynomials, too_long, padded,
                   narrow(count * blob_length));
        deliver(call.setup, run, polynomials, padded, out, first, count);

        const std::vector<uint8_t> contradicts = run.download(too_long, count);
        for (size_t i = 0; i < count; ++i)
            if (contradicts[i] != 0) call.verdicts[first + i] = {SECANT_INVALID};
        std::vector<secant_verdict> of_cells(cells.count);
        cells.mark_malformed(run, of_cells.data());
        for (size_t i = 0; i < cells.count; ++i)
            if (of_cells[i].code == SECANT_MALFORMED) call.verdicts[first + i / given.columns.size()] = of_cells[i];
    };
    fk20::run_in_pieces(kit.engines(), call.count, bytes_per_blob(call, out), call.monitor, piece);
    for (const Output* output : {&out.cells, &out.proofs})
        fk20::clear_failed(*output, call.verdicts, call.count,
                           recovery.keep_contradictions != 0 ? SECANT_MALFORMED : SECANT_INVALID);
}

}  // namespace secant::kzg
