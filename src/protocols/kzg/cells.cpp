// EIP-7594: cells and their proofs, from a blob or from half of its cells.
#include "protocols/kzg/blobs.kernels.hpp"
#include "protocols/kzg/operations.hpp"

namespace secant::kzg {
namespace {

using runtime::require;

size_t bytes_per_blob(const Call& call, const CellOutputs& out) {
    require(out.cells.wanted() || out.proofs.wanted() || call.count == 0, "neither cells nor proofs are wanted");
    return 6 * blob_bytes + (out.proofs.wanted() ? call.setup.prover().row_bytes() : 0);
}

/// `padded` has the polynomials with 8192 coefficients each, if cells are wanted. They go to the host while the proofs
/// are made.
void deliver(const Call& call, Execution& execution, Pointer polynomials, Pointer padded, const CellOutputs& out,
             size_t first, size_t count) {
    const BlobKernels& on = call.kernels();
    if (out.cells.wanted()) {
        on.to_extension(execution, padded, count);
        on.codec.encode_scalars(execution, padded, count * 2 * blob_length);
        execution.wait();
    }
    Pointer proofs;
    if (out.proofs.wanted())
        proofs = on.codec.normalized(execution, call.setup.prover().proofs(execution, polynomials, count),
                                     count * cells_per_blob, index_bits);
    if (out.cells.wanted())
        execution.runtime.transfers.scatter(Places::of(out.cells, first, count).at, padded, count, 2 * blob_bytes);
    if (out.proofs.wanted())
        on.codec.export_points(execution, proofs, Places::of(out.proofs, first, count, cells_per_blob));
}

/// The given cells of the chosen blobs.
struct Given {
    Given(const secant_kzg_recovery& of_call, const std::vector<Column>& cells) : recovery(of_call), columns(cells) {
        for (size_t i = 0; i < recovery.column_count; ++i) {
            const uint64_t index = recovery.columns[i].index;
            require(index < cells_per_blob && (i == 0 || index > recovery.columns[i - 1].index),
                    "cell indices must be below 128 and strictly ascending, and number {} is {}", i, index);
            sources[index] = narrow(i);
        }
        for (size_t i = 0; recovery.chosen != nullptr && i < recovery.chosen_count; ++i)
            require(recovery.chosen[i] < recovery.blob_count, "a chosen blob is beyond the columns' length");
    }

    /// An item is one cell.
    Items items(size_t first, size_t count) const {
        return {count * columns.size(), cell_length, [this, first](size_t i) {
                    const size_t blob = first + i / columns.size();
                    return columns[i % columns.size()][recovery.chosen != nullptr ? recovery.chosen[blob] : blob];
                }};
    }

    const secant_kzg_recovery& recovery;
    const std::vector<Column>& columns;
    std::vector<uint32_t> sources = std::vector<uint32_t>(cells_per_blob, cells_per_blob);
};

/// The polynomials of least degree through the cells, with 8192 coefficients each. The extension with zeros for what is
/// missing, times Z, is f·Z; that is divided on a coset, where Z has no root.
Pointer interpolate(const BlobKernels& on, Execution& execution, const Given& given, Pointer cells, size_t count) {
    const uint32_t length = narrow(count * 2 * blob_length);
    const Pointer sources = execution.upload(given.sources),
                  values = execution.scratch(2 * cells_per_blob * scalar_bytes),
                  extensions = execution.scratch(length * scalar_bytes);
    execution.launch(on.module, kernels::vanishing_values, 2 * cells_per_blob, values, sources, on.roots(),
                     on.coset_shift());
    execution.launch(on.module, kernels::spread_cells, length, extensions, cells, sources, narrow(given.columns.size()),
                     length);
    execution.launch(on.module, kernels::scale_cells, length, extensions, values, length);
    on.from_extension(execution, extensions, count);
    on.to_coset(execution, extensions, count);
    execution.launch(on.module, kernels::scale_cells, length, extensions, values + cells_per_blob * scalar_bytes,
                     length);
    on.from_coset(execution, extensions, count);
    return extensions;
}

}  // namespace

void prove_cells(const Call& call, const Column& blobs, const CellOutputs& out) {
    const BlobKernels& on = call.kernels();
    const auto chunk = [&](Execution& execution, size_t first, size_t count) {
        const Imported polynomials = on.polynomials(execution, blobs, first, count);
        const uint32_t length = out.cells.wanted() ? narrow(count * 2 * blob_length) : 0;
        const Pointer padded = execution.scratch(length * scalar_bytes);
        execution.launch(on.module, kernels::pad_polynomials, length, padded, polynomials.data, length);
        deliver(call, execution, polynomials.data, padded, out, first, count);
        polynomials.mark_malformed(execution, call.verdicts + first);
    };
    call.in_chunks(on, call.count, bytes_per_blob(call, out), chunk);
    for (const Output* output : {&out.cells, &out.proofs}) ec::clear_failed(*output, call.verdicts, call.count);
}

void recover(const Call& call, const secant_kzg_recovery& recovery, const std::vector<Column>& given_cells,
             const CellOutputs& out) {
    const BlobKernels& on = call.kernels();
    const Given given(recovery, given_cells);
    const auto chunk = [&](Execution& execution, size_t first, size_t count) {
        const Imported cells = on.codec.import_scalars(execution, given.items(first, count));
        const Pointer padded = interpolate(on, execution, given, cells.data, count);
        const Pointer polynomials = execution.scratch(count * blob_bytes), too_long = execution.cleared_scratch(count);
        execution.launch(on.module, kernels::cut_polynomials, count * blob_length, polynomials, too_long, padded,
                         narrow(count * blob_length));
        deliver(call, execution, polynomials, padded, out, first, count);

        const std::vector<uint8_t> contradicts = execution.download(too_long, count);
        for (size_t i = 0; i < count; ++i)
            if (contradicts[i] != 0) call.verdicts[first + i] = {SECANT_INVALID};
        cells.mark_malformed(execution, call.verdicts + first, given.columns.size());
    };
    call.in_chunks(on, call.count, bytes_per_blob(call, out), chunk);
    for (const Output* output : {&out.cells, &out.proofs})
        ec::clear_failed(*output, call.verdicts, call.count,
                         recovery.keep_contradictions != 0 ? SECANT_MALFORMED : SECANT_INVALID);
}

}  // namespace secant::kzg
