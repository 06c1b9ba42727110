// secant kzg recover.
#include <fmt/format.h>

#include <numeric>

#include "cli/kzg/json.hpp"
#include "cli/kzg/setup.hpp"
#include "common/console.hpp"

namespace secant::cli {
namespace {

/// One of each index, in ascending order, all of one block.
std::vector<DataColumn> read_block(const WholeFile& file) {
    Container container = read_container(file);
    auto* columns = std::get_if<std::vector<DataColumn>>(&container);
    if (columns == nullptr) file.refuse("it has no data column sidecars");
    std::ranges::sort(*columns, {}, &DataColumn::index);
    const DataColumn& first = columns->front();
    const size_t blobs = first.commitments ? first.commitments->size() : first.cells.size();
    for (size_t i = 0; i < columns->size(); ++i) {
        const DataColumn& column = (*columns)[i];
        if (column.index >= Kzg::cells_per_blob || (i != 0 && column.index == (*columns)[i - 1].index))
            file.refuse(fmt::format("the index {} is repeated, or not below 128", column.index));
        if (column.cells.empty()) file.refuse(fmt::format("column {} has no cells", column.index));
        if (column.commitments != first.commitments || column.cells.size() != blobs)
            file.refuse(fmt::format("column {} has other commitments than the first, or not a cell for each blob",
                                    column.index));
    }
    if (2 * columns->size() < Kzg::cells_per_blob)
        file.refuse(fmt::format("recovery needs 64 columns, and it has {}", columns->size()));
    return std::move(*columns);
}

void require_cells(const WholeFile& file, const std::vector<DataColumn>& block, size_t blob) {
    if (const size_t count = block.front().cells.size(); blob >= count)
        file.refuse(fmt::format("it has no blob {}, but {} of them, counted from 0", blob, count));
    for (const DataColumn& column : block)
        if (column.cells[blob].size() != Kzg::cell_bytes)
            file.refuse(fmt::format("the cell of blob {} in column {} is not 2048 bytes of hex", blob, column.index));
}

struct Recover : Command {
    explicit Recover(Options& options) {
        options.file(path, "Data column sidecars of one block");
        declare_setup(options, setup);
        options.numbers("--blob", chosen, 0, INT32_MAX, "Only this one, counted from 0; may be repeated");
        options.flag("--no-proofs", no_proofs, "Leave the proofs out, which saves most of the time");
    }
    Exit run(const DeviceChoice& choice) override;

    std::string path, setup;
    std::vector<size_t> chosen;
    bool no_proofs = false;
};

Exit Recover::run(const DeviceChoice& choice) {
    const WholeFile file(path, most_kzg_mib);
    const std::vector<DataColumn> block = read_block(file);
    if (chosen.empty()) {
        chosen.resize(block.front().cells.size());
        std::iota(chosen.begin(), chosen.end(), 0);
    }
    for (const size_t blob : chosen) require_cells(file, block, blob);
    std::vector<KzgColumn> columns;
    for (const DataColumn& column : block) columns.push_back({column.index, column.cells});

    const size_t count = chosen.size();
    const auto [device, kzg] =
        LoadedSetup(choice, setup,
                    no_proofs ? KzgWork{.committed = count} : KzgWork{.committed = count, .with_cell_proofs = count});
    std::vector<Kzg::Cells> cells(count);
    std::vector<Kzg::CellProofs> proofs(no_proofs ? 0 : count);
    const std::vector<Verdict> verdicts =
        kzg.recover(columns, cells, no_proofs ? Output() : proofs, {chosen}, ProgressBar().monitor("blobs"));
    Bundle bundle{{}, {}, split(proofs)};
    for (const Kzg::Cells& all : cells) bundle.blobs.emplace_back(all.begin(), all.begin() + Kzg::blob_bytes);
    std::vector<Kzg::Point> commitments(count);
    const std::vector<Verdict> committed = kzg.commit(bundle.blobs, commitments);
    bundle.commitments = split(commitments);
    const std::optional<ByteStrings>& expected = block.front().commitments;
    for (size_t i = 0; i < count; ++i) {
        if (verdicts[i] == Verdict::malformed)
            file.refuse(fmt::format("a cell of blob {} has a number that is not below r", chosen[i]));
        if (verdicts[i] != Verdict::valid || committed[i] != Verdict::valid ||
            (expected && bundle.commitments[i] != (*expected)[chosen[i]]))
            file.refuse(fmt::format("the cells of blob {} contradict {}; 'secant kzg verify' finds the bad columns",
                                    chosen[i], verdicts[i] == Verdict::invalid ? "each other" : "its commitment"));
    }
    print(bundle);
    if (!expected)
        note("the columns have no commitments, so nothing was compared; compare those printed with the block's");
    summarize(fmt::format("{} blobs from {} columns, on {}", count, columns.size(), device.description));
    return Exit::ok;
}

const Subcommand subcommand("kzg recover", "Recover blobs from 64 or more columns; prints a blobsBundle",
                            "secant kzg recover --blob 2 columns.json", make<Recover>);

}  // namespace
}  // namespace secant::cli
