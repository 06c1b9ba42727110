// secant kzg prove.
#include <fmt/format.h>

#include "cli/kzg/json.hpp"
#include "cli/kzg/setup.hpp"
#include "common/console.hpp"

namespace secant::cli {
namespace {

std::vector<DataColumn> columns_of(const Bundle& bundle, const ByteStrings& cells) {
    std::vector<DataColumn> columns;
    for (size_t index = 0; index < Kzg::cells_per_blob; ++index) {
        columns.push_back({index, {}, bundle.commitments, {}});
        for (size_t i = index; i < cells.size(); i += Kzg::cells_per_blob) {
            columns.back().cells.push_back(cells[i]);
            columns.back().proofs.push_back(bundle.proofs[i]);
        }
    }
    return columns;
}

struct Prove : Command {
    explicit Prove(Options& options) {
        options.texts("FILE", files, "Blobs: raw, as hex or in JSON; - is standard input").required();
        declare_setup(options, setup);
        options.flag("--blob-proofs", one_proof, "One proof a blob, as in EIP-4844");
        options.flag("--columns", as_columns, "Print the 128 data column sidecars instead").excludes("--blob-proofs");
    }
    Exit run(const DeviceChoice& choice) override;

    std::vector<std::string> files;
    std::string setup;
    bool one_proof = false, as_columns = false;
};

Exit Prove::run(const DeviceChoice& choice) {
    Bundle bundle;
    std::vector<std::string> origins;
    for (const std::string& path : files) {
        const WholeFile file(path, most_kzg_mib);
        size_t number = 0;
        for (std::vector<uint8_t>& blob : read_blobs(file)) {
            bundle.blobs.push_back(std::move(blob));
            origins.push_back(fmt::format("{}: blob {}", file.name, number++));
        }
    }
    const size_t count = bundle.blobs.size();
    const auto [device, kzg] = LoadedSetup(
        choice, setup,
        one_proof ? KzgWork{.committed = 2 * count} : KzgWork{.committed = count, .with_cell_proofs = count});
    const auto require_well_formed = [&](const std::vector<Verdict>& verdicts) {
        for (size_t i = 0; i < count; ++i)
            if (verdicts[i] != Verdict::valid)
                throw InputError(origins[i] + " has 32 bytes that, as a big-endian number, are not below r");
    };
    std::vector<Kzg::Point> commitments(count), blob_proofs(count);
    std::vector<Kzg::CellProofs> cell_proofs(count);
    std::vector<Kzg::Cells> cells(as_columns ? count : 0);
    require_well_formed(kzg.commit(bundle.blobs, commitments));
    const ProgressBar bar;
    require_well_formed(
        one_proof ? kzg.prove_blobs(bundle.blobs, commitments, blob_proofs, bar.monitor("blobs"))
                  : kzg.prove_cells(bundle.blobs, as_columns ? cells : Output(), cell_proofs, bar.monitor("blobs")));
    bundle.commitments = split(commitments);
    bundle.proofs = one_proof ? split(blob_proofs) : split(cell_proofs);
    if (as_columns)
        print(columns_of(bundle, split(cells, Kzg::cell_bytes)));
    else
        print(bundle);
    summarize(fmt::format("{} proofs of {} blobs, on {}", bundle.proofs.size(), count, device.description));
    return Exit::ok;
}

const Subcommand subcommand("kzg prove", "Commit to blobs and prove their cells; prints a blobsBundle",
                            "secant kzg prove first.bin second.hex > bundle.json", make<Prove>);

}  // namespace
}  // namespace secant::cli
