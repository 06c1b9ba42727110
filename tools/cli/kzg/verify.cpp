// secant kzg verify.
#include <fmt/format.h>

#include "cli/checked_table.hpp"
#include "cli/kzg/setup.hpp"
#include "secant/hash.hpp"

namespace secant::cli {
namespace {

uint64_t number_of(const Bundle& bundle, size_t i) { return bundle.indices.empty() ? i : bundle.indices[i]; }

/// Each blob's 128 proofs as one item, which is too short unless each has its size.
ByteStrings joined(const ByteStrings& proofs) {
    ByteStrings items(proofs.size() / Kzg::cells_per_blob);
    for (size_t i = 0; i < proofs.size(); ++i)
        if (std::vector<uint8_t>& item = items[i / Kzg::cells_per_blob]; proofs[i].size() == Kzg::point_bytes)
            item.insert(item.end(), proofs[i].begin(), proofs[i].end());
    return items;
}

/// That of a malformed blob means nothing, but neither can that blob pass.
ByteStrings commitments_of(const Kzg& kzg, const Column& blobs) {
    std::vector<Kzg::Point> commitments(blobs.size());
    (void)kzg.commit(blobs, commitments);
    return split(commitments);
}

/// Since Fulu, a node has no proof for a blob sidecar, and sends infinity or zeros. Returns those sidecars, whose
/// proofs are now all infinity.
std::vector<size_t> take_placeholders(Bundle& bundle) {
    std::vector<size_t> found;
    for (size_t i = 0; bundle.is_of_sidecars && i < bundle.proofs.size(); ++i) {
        std::vector<uint8_t>& proof = bundle.proofs[i];
        if (!std::ranges::equal(proof, Kzg::Point{}) && !std::ranges::equal(proof, Kzg::Point{0xc0})) continue;
        proof[0] = 0xc0;
        found.push_back(i);
    }
    return found;
}

/// The verdicts so far say only which of these blobs and commitments are malformed.
void judge_by_commitment(const Kzg& kzg, const Bundle& bundle, const std::vector<size_t>& chosen,
                         std::span<Verdict> verdicts) {
    if (chosen.empty()) return;
    note(fmt::format(
        "{} of the proofs are infinity or zeros, the placeholders that nodes send since Fulu; each such blob "
        "is compared with its commitment instead",
        chosen.size()));
    std::vector<std::span<const uint8_t>> blobs;
    for (const size_t i : chosen) blobs.emplace_back(bundle.blobs[i]);
    const ByteStrings own = commitments_of(kzg, blobs);
    for (size_t i = 0; i < chosen.size(); ++i)
        if (Verdict& verdict = verdicts[chosen[i]]; verdict != Verdict::malformed)
            verdict = own[i] == bundle.commitments[chosen[i]] ? Verdict::valid : Verdict::invalid;
}

void check_versioned_hashes(const Context& context, const Bundle& bundle, std::span<Verdict> verdicts) {
    std::vector<Bytes<32>> hashes(verdicts.size());
    hash_all(context, Hash::sha256, bundle.commitments, hashes);
    for (size_t i = 0; i < hashes.size(); ++i) {
        hashes[i][0] = 1;
        if (verdicts[i] != Verdict::valid || std::ranges::equal(hashes[i], (*bundle.versioned_hashes)[i])) continue;
        note(fmt::format("blob {} is not the one whose versioned hash the file has", number_of(bundle, i)));
        verdicts[i] = Verdict::invalid;
    }
}

struct Results {
    const char* noun;
    std::vector<uint64_t> numbers;
    std::vector<Verdict> verdicts;
    std::string device;
};

Results verify_blobs(const DeviceChoice& choice, const std::string& setup, Bundle& bundle) {
    const size_t count = bundle.blobs.size();
    const std::vector<size_t> placeholders = take_placeholders(bundle);
    const auto [device, kzg] = LoadedSetup(
        choice, setup, {.verified = count, .committed = bundle.lacks_commitments ? count : placeholders.size()});
    if (bundle.lacks_commitments) {
        note("the file has no commitments, so each blob's proofs are checked against its own");
        bundle.commitments = commitments_of(kzg, bundle.blobs);
    }
    Results results{"blob",
                    {},
                    bundle.proofs.size() == count
                        ? kzg.verify_blobs(bundle.blobs, bundle.commitments, bundle.proofs)
                        : kzg.verify_cell_proofs(bundle.blobs, bundle.commitments, joined(bundle.proofs)),
                    device.description};
    judge_by_commitment(kzg, bundle, placeholders, results.verdicts);
    if (bundle.versioned_hashes) check_versioned_hashes(device.context, bundle, results.verdicts);
    for (size_t i = 0; i < count; ++i) {
        results.numbers.push_back(number_of(bundle, i));
        if (results.numbers[i] >= most_blobs) results.verdicts[i] = Verdict::malformed;
    }
    return results;
}

/// Sidecars each carry their own commitments.
Results verify_columns(const DeviceChoice& choice, const std::string& setup, const std::vector<DataColumn>& columns) {
    size_t cells = 0;
    for (const DataColumn& column : columns) cells += column.cells.size();
    const auto [device, kzg] = LoadedSetup(choice, setup, {.verified = cells / Kzg::cells_per_blob});
    Results results{"column", {}, {}, device.description};
    for (auto next = columns.begin(); next != columns.end();) {
        const ByteStrings& commitments = *next->commitments;
        std::vector<KzgColumn> block;
        for (; next != columns.end() && next->commitments == commitments; ++next) {
            block.push_back({next->index, next->cells, next->proofs});
            results.numbers.push_back(next->index);
        }
        // A block without blobs has no sidecars.
        std::ranges::copy(commitments.empty() ? std::vector(block.size(), Verdict::malformed)
                                              : kzg.verify_columns(commitments, block),
                          std::back_inserter(results.verdicts));
    }
    return results;
}

Exit report(const std::string& file, const Results& results) {
    print_results(fmt::format("{},result\n", results.noun));
    for (size_t i = 0; i < results.verdicts.size(); ++i) {
        print_results(fmt::format("{},{}\n", results.numbers[i], name_of(results.verdicts[i])));
        if (results.verdicts[i] == Verdict::malformed)
            note(fmt::format(
                "{}: {} {} is malformed: a part of it is missing, empty, not hex or of a wrong size, its index "
                "or a number in it is out of range, or a commitment or proof is not a point of the subgroup",
                file, results.noun, results.numbers[i]));
    }
    const auto count = [&](Verdict verdict) { return std::ranges::count(results.verdicts, verdict); };
    summarize(fmt::format("{} valid, {} invalid, {} malformed, on {}", count(Verdict::valid), count(Verdict::invalid),
                          count(Verdict::malformed), results.device));
    return all_valid(results.verdicts) ? Exit::ok : Exit::bad_item;
}

struct Verify : Command {
    explicit Verify(Options& options) {
        options.file(
            path,
            "A blobsBundle, blob or data column sidecars, the answer of engine_getBlobs, or a blob transaction "
            "with its blobs, in JSON or hex");
        declare_setup(options, setup);
    }

    Exit run(const DeviceChoice& choice) override {
        WholeFile file(path, most_kzg_mib);
        Container container = read_container(file);
        std::string().swap(file.content);
        if (auto* bundle = std::get_if<Bundle>(&container))
            return report(file.name, verify_blobs(choice, setup, *bundle));
        const auto& columns = std::get<std::vector<DataColumn>>(container);
        if (!columns.front().commitments)
            file.refuse(
                "the columns have no 'kzg_commitments', as since Gloas, so there is nothing to check them "
                "against; copy the block's commitments into each");
        return report(file.name, verify_columns(choice, setup, columns));
    }

    std::string path, setup;
};

const Subcommand subcommand("kzg verify", "Verify blobs or columns; prints blob,result or column,result",
                            "secant kzg verify bundle.json", make<Verify>);

}  // namespace
}  // namespace secant::cli
