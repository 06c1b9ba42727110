// Ethereum's KZG commitments and proofs. kzg.h gives the formats and rules.
#pragma once

#include <optional>

#include "secant/batch.hpp"
#include "secant/kzg.h"

namespace secant {

/// See secant_kzg_points.
class KzgPoints {
public:
    /// All zero, to be filled in.
    KzgPoints() : points_(std::make_shared<secant_kzg_points>()) {}

    [[nodiscard]] static KzgPoints parse(std::span<const uint8_t> content) {
        KzgPoints points;
        check(secant_kzg_points_parse({content.data(), content.size()}, points.get()));
        return points;
    }

    [[nodiscard]] static KzgPoints read(const std::string& path) {
        KzgPoints points;
        check(secant_kzg_points_read(path.c_str(), points.get()));
        return points;
    }

    /// Copies of this object share them.
    [[nodiscard]] secant_kzg_points* get() const { return points_.get(); }

private:
    std::shared_ptr<secant_kzg_points> points_;
};

/// See secant_kzg_options.
struct KzgOptions {
    std::optional<KzgPoints> points{};  ///< by default the mainnet's
    size_t table_bytes = 0;
    bool no_cell_proofs = false;
};

/// The cells with one index: one for each blob of a block.
struct KzgColumn {
    uint64_t index;
    Column cells;
    std::optional<Column> proofs{};  ///< for verification
};

/// See secant_kzg_recovery.
struct KzgRecovery {
    std::optional<std::vector<size_t>> chosen{};
    bool keep_contradictions = false;
};

/// See secant_kzg.
class Kzg {
public:
    static constexpr size_t blob_bytes = SECANT_KZG_BLOB_BYTES, cell_bytes = SECANT_KZG_CELL_BYTES,
                            cells_per_blob = SECANT_KZG_CELLS, point_bytes = 48;
    using Point = Bytes<point_bytes>;
    using Blob = Bytes<blob_bytes>;
    /// Of one blob.
    using Cells = Bytes<cells_per_blob * cell_bytes>;
    using CellProofs = Bytes<cells_per_blob * point_bytes>;

    explicit Kzg(const Context& context, const KzgOptions& options = {}) {
        const secant_kzg_options converted{options.table_bytes, options.no_cell_proofs};
        secant_kzg* made = nullptr;
        check(secant_kzg_create(context.handle(), options.points ? options.points->get() : nullptr, &converted, &made));
        handle_.reset(made);
    }

    [[nodiscard]] std::vector<Verdict> commit(const Column& blobs, const Output& commitments,
                                              const Monitor& monitor = {}) const {
        const size_t n = blobs.size();
        return detail::run_batch(secant_kzg_commit, monitor, handle(), n, blobs.of(n, "blobs"),
                                 commitments.of(n, "commitments"));
    }

    [[nodiscard]] std::vector<Verdict> prove_points(const Column& blobs, const Column& z, const Output& proofs,
                                                    const Output& y, const Monitor& monitor = {}) const {
        const size_t n = blobs.size();
        return detail::run_batch(secant_kzg_prove_points, monitor, handle(), n, blobs.of(n, "blobs"), z.of(n, "z"),
                                 proofs.of(n, "proofs"), y.of(n, "y"));
    }

    [[nodiscard]] std::vector<Verdict> prove_blobs(const Column& blobs, const Column& commitments, const Output& proofs,
                                                   const Monitor& monitor = {}) const {
        const size_t n = blobs.size();
        return detail::run_batch(secant_kzg_prove_blobs, monitor, handle(), n, blobs.of(n, "blobs"),
                                 commitments.of(n, "commitments"), proofs.of(n, "proofs"));
    }

    [[nodiscard]] std::vector<Verdict> prove_cells(const Column& blobs, const Output& cells, const Output& proofs,
                                                   const Monitor& monitor = {}) const {
        const size_t n = blobs.size();
        return detail::run_batch(secant_kzg_prove_cells, monitor, handle(), n, blobs.of(n, "blobs"),
                                 cells.of(n, "cells"), proofs.of(n, "proofs"));
    }

    [[nodiscard]] std::vector<Verdict> recover(std::span<const KzgColumn> columns, const Output& cells,
                                               const Output& proofs, const KzgRecovery& options = {},
                                               const Monitor& monitor = {}) const {
        const size_t blobs = columns.empty() ? 0 : columns[0].cells.size();
        const size_t n = options.chosen ? options.chosen->size() : blobs;
        std::vector<secant_kzg_column> given;
        for (const KzgColumn& column : columns)
            given.push_back({column.index, column.cells.of(blobs, "columns[].cells")});
        const size_t* chosen = !options.chosen ? nullptr : n == 0 ? &n : options.chosen->data();
        const secant_kzg_recovery recovery{given.data(), given.size(), blobs, chosen, n, options.keep_contradictions};
        return detail::with_verdicts(n, monitor, [&](secant_verdict* verdicts, const secant_monitor* c_monitor) {
            return secant_kzg_recover(handle(), &recovery, cells.of(n, "cells"), proofs.of(n, "proofs"), verdicts,
                                      c_monitor);
        });
    }

    [[nodiscard]] std::vector<Verdict> verify_points(const Column& commitments, const Column& z, const Column& y,
                                                     const Column& proofs, const Monitor& monitor = {}) const {
        const size_t n = commitments.size();
        return detail::run_batch(secant_kzg_verify_points, monitor, handle(), n, commitments.of(n, "commitments"),
                                 z.of(n, "z"), y.of(n, "y"), proofs.of(n, "proofs"));
    }

    [[nodiscard]] std::vector<Verdict> verify_blobs(const Column& blobs, const Column& commitments,
                                                    const Column& proofs, const Monitor& monitor = {}) const {
        const size_t n = blobs.size();
        return detail::run_batch(secant_kzg_verify_blobs, monitor, handle(), n, blobs.of(n, "blobs"),
                                 commitments.of(n, "commitments"), proofs.of(n, "proofs"));
    }

    [[nodiscard]] std::vector<Verdict> verify_cell_proofs(const Column& blobs, const Column& commitments,
                                                          const Column& proofs, const Monitor& monitor = {}) const {
        const size_t n = blobs.size();
        return detail::run_batch(secant_kzg_verify_cell_proofs, monitor, handle(), n, blobs.of(n, "blobs"),
                                 commitments.of(n, "commitments"), proofs.of(n, "proofs"));
    }

    /// A verdict for each group.
    [[nodiscard]] std::vector<Verdict> verify_cells(const Column& commitments, std::span<const uint64_t> indices,
                                                    const Column& cells, const Column& proofs,
                                                    const std::vector<size_t>& group_sizes,
                                                    const Monitor& monitor = {}) const {
        const size_t n = indices.size();
        const secant_kzg_cells all{n,
                                   commitments.of(n, "commitments"),
                                   indices.data(),
                                   cells.of(n, "cells"),
                                   proofs.of(n, "proofs"),
                                   group_sizes.size(),
                                   group_sizes.data()};
        return detail::with_verdicts(all.groups, monitor,
                                     [&](secant_verdict* verdicts, const secant_monitor* c_monitor) {
                                         return secant_kzg_verify_cells(handle(), &all, verdicts, c_monitor);
                                     });
    }

    /// A verdict for each column of one block. One that lacks a cell or a proof for each commitment is malformed.
    [[nodiscard]] std::vector<Verdict> verify_columns(const Column& commitments, std::span<const KzgColumn> columns,
                                                      const Monitor& monitor = {}) const {
        const size_t blobs = commitments.size();
        std::vector<std::span<const uint8_t>> repeated, cells, proofs;
        std::vector<uint64_t> indices;
        std::vector<size_t> sizes;
        for (const KzgColumn& column : columns) {
            const bool whole = column.cells.size() == blobs && column.proofs && column.proofs->size() == blobs;
            sizes.push_back(whole ? blobs : 1);
            for (size_t i = 0; i < sizes.back(); ++i) {
                repeated.push_back(whole ? commitments[i] : std::span<const uint8_t>());
                cells.push_back(whole ? column.cells[i] : std::span<const uint8_t>());
                proofs.push_back(whole ? (*column.proofs)[i] : std::span<const uint8_t>());
                indices.push_back(column.index);
            }
        }
        return verify_cells(repeated, indices, cells, proofs, sizes, monitor);
    }

    [[nodiscard]] const secant_kzg* handle() const { return handle_.get(); }

private:
    std::unique_ptr<secant_kzg, void (*)(secant_kzg*)> handle_{nullptr, secant_kzg_destroy};
};

}  // namespace secant
