#include "common/subcommand.hpp"
#include "secant/secant.hpp"

#include <fmt/format.h>

#include <numeric>

#include "cli/checked_table.hpp"
#include "cli/kzg/containers.hpp"
#include "common/console.hpp"

namespace secant::cli {
namespace {

constexpr size_t most_mib = 256;

struct KzgRequest {
    std::vector<std::string> files{""};
    std::string setup;  ///< empty for the mainnet's
    bool blob_proofs = false, columns = false, no_proofs = false;
    std::vector<size_t> chosen;
};

struct Loaded {
    Loaded(const DeviceChoice& choice, const KzgRequest& request, bool makes_cell_proofs)
        : context(choice.open()),
          kzg(context, {.points = request.setup.empty() ? std::nullopt : std::optional(KzgPoints::read(request.setup)),
                        .no_cell_proofs = !makes_cell_proofs}) {}

    Context context;
    Kzg kzg;
};

/// Items of `size` bytes, from ones that hold any number of them.
template <size_t Size>
ByteStrings split(const std::vector<Bytes<Size>>& items, size_t size) {
    ByteStrings parts;
    for (const Bytes<Size>& item : items)
        for (size_t i = 0; i < Size; i += size) parts.emplace_back(&item[i], &item[i] + size);
    return parts;
}

/// Each blob's 128 proofs as one item, which is empty unless each has its size.
ByteStrings joined(const ByteStrings& proofs) {
    ByteStrings items(proofs.size() / Kzg::cells_per_blob);
    for (size_t i = 0; i < proofs.size(); ++i)
        if (std::vector<uint8_t>& item = items[i / Kzg::cells_per_blob]; proofs[i].size() == Kzg::point_bytes)
            item.insert(item.end(), proofs[i].begin(), proofs[i].end());
    return items;
}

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

std::vector<Verdict> verify(const Loaded& loaded, const Bundle& bundle) {
    std::vector<Verdict> verdicts =
        bundle.proofs.size() == bundle.blobs.size()
            ? loaded.kzg.verify_blobs(bundle.blobs, bundle.commitments, bundle.proofs)
            : loaded.kzg.verify_cell_proofs(bundle.blobs, bundle.commitments, joined(bundle.proofs));
    if (bundle.versioned_hashes.empty()) return verdicts;
    std::vector<Bytes<32>> hashes(verdicts.size());
    hash_all(loaded.context, Hash::sha256, bundle.commitments, hashes);
    for (size_t i = 0; i < hashes.size(); ++i) {
        hashes[i][0] = 1;
        if (verdicts[i] != Verdict::valid || std::ranges::equal(hashes[i], bundle.versioned_hashes[i])) continue;
        fmt::print(stderr, "secant: blob {} is not the one whose versioned hash the transaction has\n", i);
        verdicts[i] = Verdict::invalid;
    }
    return verdicts;
}

/// Sidecars each carry their own commitments.
std::vector<Verdict> verify(const Loaded& loaded, const std::vector<DataColumn>& columns) {
    std::vector<Verdict> verdicts;
    for (auto next = columns.begin(); next != columns.end();) {
        const ByteStrings& commitments = next->commitments;
        std::vector<KzgColumn> block;
        for (; next != columns.end() && next->commitments == commitments; ++next)
            block.push_back({next->index, next->cells, next->proofs});
        std::ranges::copy(loaded.kzg.verify_columns(commitments, block), std::back_inserter(verdicts));
    }
    return verdicts;
}

/// One of each index, in ascending order, all of one block.
std::vector<DataColumn> read_block(const WholeFile& file) {
    Container container = read_container(file);
    auto* columns = std::get_if<std::vector<DataColumn>>(&container);
    if (columns == nullptr) file.refuse("it has no data column sidecars");
    std::ranges::sort(*columns, {}, &DataColumn::index);
    for (size_t i = 0; i < columns->size(); ++i) {
        const DataColumn& column = (*columns)[i];
        if (column.index >= Kzg::cells_per_blob || (i != 0 && column.index == (*columns)[i - 1].index))
            file.refuse(fmt::format("the index {} is repeated, or not below 128", column.index));
        if (column.commitments != columns->front().commitments || column.cells.size() != column.commitments.size())
            file.refuse(
                fmt::format("column {} has other commitments than the first, or not a cell for each", column.index));
    }
    if (2 * columns->size() < Kzg::cells_per_blob)
        file.refuse(fmt::format("recovery needs 64 columns, and it has {}", columns->size()));
    return std::move(*columns);
}

Exit kzg_prove(const DeviceChoice& choice, const KzgRequest& request) {
    Bundle bundle;
    std::vector<std::string> origins;
    for (const std::string& path : request.files) {
        const WholeFile file(path, most_mib);
        size_t number = 0;
        for (std::vector<uint8_t>& blob : read_blobs(file)) {
            bundle.blobs.push_back(std::move(blob));
            origins.push_back(fmt::format("{}: blob {}", file.name, number++));
        }
    }
    const size_t count = bundle.blobs.size();
    const Loaded loaded(choice, request, !request.blob_proofs);
    const auto require_well_formed = [&](const std::vector<Verdict>& verdicts) {
        for (size_t i = 0; i < count; ++i)
            if (verdicts[i] != Verdict::valid)
                throw InputError(origins[i] + " has 32 bytes that, as a big-endian number, are not below r");
    };
    std::vector<Kzg::Point> commitments(count), blob_proofs(count);
    std::vector<Kzg::CellProofs> cell_proofs(count);
    std::vector<Kzg::Cells> cells(request.columns ? count : 0);
    require_well_formed(loaded.kzg.commit(bundle.blobs, commitments));
    ProgressBar bar;
    require_well_formed(request.blob_proofs
                            ? loaded.kzg.prove_blobs(bundle.blobs, commitments, blob_proofs, bar.monitor("blobs"))
                            : loaded.kzg.prove_cells(bundle.blobs, request.columns ? cells : Output(), cell_proofs,
                                                     bar.monitor("blobs")));
    bundle.commitments = split(commitments, Kzg::point_bytes);
    bundle.proofs = request.blob_proofs ? split(blob_proofs, Kzg::point_bytes) : split(cell_proofs, Kzg::point_bytes);
    if (request.columns)
        print(columns_of(bundle, split(cells, Kzg::cell_bytes)));
    else
        print(bundle);
    fmt::print(stderr, "{} proofs of {} blobs, on {}\n", bundle.proofs.size(), count, loaded.context.device().id);
    return Exit::ok;
}

Exit kzg_verify(const DeviceChoice& choice, const KzgRequest& request) {
    const Container container = read_container(WholeFile(request.files.at(0), most_mib));
    const Loaded loaded(choice, request, false);
    const std::vector<Verdict> verdicts =
        std::visit([&](const auto& items) { return verify(loaded, items); }, container);
    const auto* columns = std::get_if<std::vector<DataColumn>>(&container);
    const char* noun = columns != nullptr ? "column" : "blob";
    fmt::print("{},result\n", noun);
    for (size_t i = 0; i < verdicts.size(); ++i) {
        const uint64_t label = columns != nullptr ? (*columns)[i].index : i;
        fmt::print("{},{}\n", label, name_of(verdicts[i]));
        if (verdicts[i] == Verdict::malformed)
            fmt::print(
                stderr,
                "secant: {} {} is malformed: a part of it is missing, not hex or of a wrong size, a number is out "
                "of range, or a commitment or proof is not a point of the subgroup\n",
                noun, label);
    }
    fmt::print(stderr, "{} valid, {} invalid, {} malformed, on {}\n", std::ranges::count(verdicts, Verdict::valid),
               std::ranges::count(verdicts, Verdict::invalid), std::ranges::count(verdicts, Verdict::malformed),
               loaded.context.device().id);
    return all_valid(verdicts) ? Exit::ok : Exit::bad_item;
}

Exit kzg_recover(const DeviceChoice& choice, const KzgRequest& request) {
    const WholeFile file(request.files.at(0), most_mib);
    const std::vector<DataColumn> block = read_block(file);
    const ByteStrings& expected = block.front().commitments;
    std::vector<size_t> chosen = request.chosen;
    if (chosen.empty()) {
        chosen.resize(expected.size());
        std::iota(chosen.begin(), chosen.end(), 0);
    }
    for (const size_t blob : chosen) {
        if (blob >= expected.size())
            file.refuse(fmt::format("it has no blob {}, but {} of them, counted from 0", blob, expected.size()));
        for (const DataColumn& column : block)
            if (column.cells[blob].size() != Kzg::cell_bytes)
                file.refuse(
                    fmt::format("the cell of blob {} in column {} is not 2048 bytes of hex", blob, column.index));
    }
    std::vector<KzgColumn> columns;
    for (const DataColumn& column : block) columns.push_back({column.index, column.cells});

    const Loaded loaded(choice, request, !request.no_proofs);
    std::vector<Kzg::Cells> cells(chosen.size());
    std::vector<Kzg::CellProofs> proofs(request.no_proofs ? 0 : chosen.size());
    ProgressBar bar;
    const std::vector<Verdict> verdicts =
        loaded.kzg.recover(columns, cells, request.no_proofs ? Output() : proofs, {chosen}, bar.monitor("blobs"));
    Bundle bundle{{}, {}, split(proofs, Kzg::point_bytes)};
    for (const Kzg::Cells& all : cells) bundle.blobs.emplace_back(all.begin(), all.begin() + Kzg::blob_bytes);
    std::vector<Kzg::Point> commitments(chosen.size());
    const std::vector<Verdict> committed = loaded.kzg.commit(bundle.blobs, commitments);
    bundle.commitments = split(commitments, Kzg::point_bytes);
    for (size_t i = 0; i < chosen.size(); ++i) {
        if (verdicts[i] == Verdict::malformed)
            file.refuse(fmt::format("a cell of blob {} has a number that is not below r", chosen[i]));
        if (verdicts[i] != Verdict::valid || committed[i] != Verdict::valid ||
            bundle.commitments[i] != expected[chosen[i]])
            file.refuse(fmt::format("the cells of blob {} contradict {}; 'secant kzg verify' finds the bad columns",
                                    chosen[i], verdicts[i] == Verdict::invalid ? "each other" : "its commitment"));
    }
    print(bundle);
    fmt::print(stderr, "{} blobs from {} columns, on {}\n", chosen.size(), columns.size(), loaded.context.device().id);
    return Exit::ok;
}

struct Prove : Command {
    explicit Prove(Options& options) {
        request.files.clear();
        options.texts("FILE", request.files, "Blobs, raw or as hex; - is standard input").required();
        options.text("--setup", request.setup, "A trusted setup, as text or JSON. By default the mainnet's");
        options.flag("--blob-proofs", request.blob_proofs, "One proof a blob, as in EIP-4844");
        options.flag("--columns", request.columns, "Print the 128 data column sidecars instead")
            .excludes("--blob-proofs");
    }
    Exit run(const DeviceChoice& choice) override { return kzg_prove(choice, request); }
    KzgRequest request;
};

struct Verify : Command {
    explicit Verify(Options& options) {
        options.file(request.files[0],
                     "A blobsBundle, blob or data column sidecars, or a blob transaction in network form as hex");
        options.text("--setup", request.setup, "A trusted setup, as text or JSON. By default the mainnet's");
    }
    Exit run(const DeviceChoice& choice) override { return kzg_verify(choice, request); }
    KzgRequest request;
};

struct Recover : Command {
    explicit Recover(Options& options) {
        options.file(request.files[0], "Data column sidecars of one block");
        options.text("--setup", request.setup, "A trusted setup, as text or JSON. By default the mainnet's");
        options.numbers("--blob", request.chosen, 0, INT32_MAX, "Only this one, counted from 0; may be repeated");
        options.flag("--no-proofs", request.no_proofs, "Leave the proofs out, which saves most of the time");
    }
    Exit run(const DeviceChoice& choice) override { return kzg_recover(choice, request); }
    KzgRequest request;
};

const Subcommand group("kzg", "Prove, verify and recover Ethereum's blobs",
                       "secant kzg prove blob.bin | secant kzg verify -");
const Subcommand proving("kzg prove", "Commit to blobs and prove their cells; prints a blobsBundle",
                         "secant kzg prove first.bin second.hex > bundle.json", make<Prove>);
const Subcommand verifying("kzg verify", "Verify blobs or columns; prints blob,result or column,result",
                           "secant kzg verify bundle.json", make<Verify>);
const Subcommand recovering("kzg recover", "Recover blobs from 64 or more columns; prints a blobsBundle",
                            "secant kzg recover --blob 2 columns.json", make<Recover>);

}  // namespace
}  // namespace secant::cli
