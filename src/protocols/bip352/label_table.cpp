#include "protocols/bip352/label_table.hpp"

#include <algorithm>
#include <bit>
#include <mutex>

#include "protocols/bip352/scan.kernels.hpp"
#include "protocols/secp256k1/columns.hpp"
// It needs the types of the kernel dialect.
#include "protocols/bip352/records.h"

namespace secant::bip352 {
namespace {

constexpr uint32_t free_slot = UINT32_MAX;
/// Nearly every lookup misses, and a free slot says so fastest.
constexpr size_t slots_per_key = 8;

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

template <class Found>
size_t LabelTable::probe(uint64_t x, const Found& found) const {
    size_t slot = x & (slots_.size() - 1);
    for (; slots_[slot] != free_slot; slot = (slot + 1) & (slots_.size() - 1))
        if (wallet_.fingerprints()[slots_[slot]].x == x) found(slots_[slot]);
    return slot;
}

LabelTable::LabelTable(const Wallet& wallet)
    : wallet_(wallet), slots_(std::bit_ceil(slots_per_key * wallet.key_count()), free_slot) {
    const std::span<const Fingerprints> all = wallet.fingerprints();
    for (uint32_t key = 0; key < all.size(); ++key) {
        bool is_new = true;
        const size_t slot = probe(all[key].x, [&](uint32_t other) { is_new = is_new && all[other].y != all[key].y; });
        if (is_new) slots_[slot] = key;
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
            const auto [item, first_output] = probe_of(lane);
            const auto [row, k] = ask(item);
            std::memcpy(request.scan_secret, wallet_.keys().scan_secret, sizeof request.scan_secret);
            request.k = k;
            pack_probe(request, row, first_output);
            if (first_output != 0 || row.outputs() <= outputs_in_probe) return true;
            const std::lock_guard lock(mutex);
            for (uint32_t first = outputs_in_probe; first < row.outputs(); first += outputs_in_probe)
                further.push_back({item, first});
            return true;
        };
        const auto unpack = [&](size_t lane, const ProbeResult& result) {
            verdict_of(result.verdict);  // it throws if the kernel did not run
            // Those that the row has no outputs for are 0.
            for (const uint8_t* fingerprint : result.fingerprints)
                probe(read_fingerprint(fingerprint), [&](uint32_t key) {
                    const std::lock_guard lock(mutex);
                    candidates.emplace_back(probe_of(lane).item, key);
                });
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
