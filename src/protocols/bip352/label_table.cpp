#include "protocols/bip352/label_table.hpp"

#include <algorithm>
#include <mutex>

#include "protocols/bip352/scan.kernels.hpp"
#include "protocols/secp256k1/columns.hpp"
// It needs the types of the kernel dialect.
#include "protocols/bip352/records.h"

namespace secant::bip352 {
namespace {

/// An item's outputs from one on, of which a lane takes the first few.
struct Probe {
    size_t item;
    uint32_t first_output;
};

void pack_probe(ProbeRequest& request, const Row& row, uint32_t first_output) {
    std::ranges::copy(row.segment->tweaks[row.place], request.tweak);
    request.count = std::min<uint32_t>(row.outputs() - first_output, outputs_in_probe);
    for (uint32_t j = 0; j < request.count; ++j) std::ranges::copy(row.output(first_output + j), request.outputs[j]);
}

}  // namespace

LabelTable::LabelTable(const Wallet& wallet) : wallet_(wallet) {
    const std::span<const Fingerprints> all = wallet.fingerprints();
    keys_.reserve(4 * all.size());  // nearly every lookup misses, and an empty bucket says so fastest
    for (uint32_t key = 0; key < all.size(); ++key) {
        const auto [first, end] = keys_.equal_range(all[key].x);
        if (std::none_of(first, end, [&](const auto& entry) { return all[entry.second].y == all[key].y; }))
            keys_.emplace(all[key].x, key);
    }
}

std::vector<LabelTable::Candidate> LabelTable::look_up(size_t count, const Ask& ask, Progress& progress) const {
    const Kernels& on = wallet_.kernels();
    const auto launch = [&](const Chunk& chunk) {
        chunk.launch(on.module, kernels::probe_rows, chunk.scratch, on.generator);
    };
    const ItemKernel kernel{sizeof(ProbeRequest), sizeof(ProbeResult), size_t{least_scan_entries} * scan_entry_bytes,
                            launch, true};
    std::mutex mutex;
    std::vector<Candidate> candidates;
    std::vector<Probe> further;
    const auto run = [&](size_t lanes, const auto& probe_of) {
        const auto pack = [&](size_t lane, ProbeRequest& request) {
            const Probe probe = probe_of(lane);
            const auto [row, k] = ask(probe.item);
            std::memcpy(request.scan_secret, wallet_.keys().scan_secret, sizeof request.scan_secret);
            request.k = k;
            pack_probe(request, row, probe.first_output);
            return true;
        };
        const auto unpack = [&](size_t lane, const ProbeResult& result) {
            verdict_of(result.verdict);  // it throws if the kernel did not run
            const Probe probe = probe_of(lane);
            const uint32_t left = ask(probe.item).first.outputs() - probe.first_output;
            for (uint32_t j = 0; j < std::min<uint32_t>(2 * left, probe_fingerprints); ++j)
                for (auto [at, end] = keys_.equal_range(read_fingerprint(result.fingerprints[j])); at != end; ++at) {
                    const std::lock_guard lock(mutex);
                    candidates.emplace_back(probe.item, at->second);
                }
            if (probe.first_output != 0 || left <= outputs_in_probe) return;
            const std::lock_guard lock(mutex);
            for (uint32_t first = outputs_in_probe; first < left; first += outputs_in_probe)
                further.push_back({probe.item, first});
        };
        run_records<ProbeRequest, ProbeResult>(on, kernel, lanes, progress, pack, unpack);
    };
    run(count, [](size_t item) { return Probe{item, 0}; });
    const Progress::Uncounted uncounted(progress);
    run(further.size(), [&](size_t lane) { return further[lane]; });

    std::ranges::sort(candidates);
    candidates.erase(std::unique(candidates.begin(), candidates.end()), candidates.end());
    return candidates;
}

}  // namespace secant::bip352
