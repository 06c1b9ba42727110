#include "protocols/bip352/wallet.hpp"

#include <algorithm>
#include <boost/endian/conversion.hpp>

#include "device/declassify.hpp"
#include "device/rounding.hpp"
#include "protocols/bip352/scan.kernels.hpp"
#include "protocols/bip352/tweaks.hpp"
#include "protocols/secp256k1/columns.hpp"
// It needs the types of the kernel dialect.
#include "protocols/bip352/records.h"

namespace secant::bip352 {
namespace {

/// The keys that share a lane, and so one multiplication by the scan key, have at most this many bytes of outputs.
constexpr uint32_t most_lane_bytes = 2048;

/// Writes what the kernel refuses in place of a point of a wrong length.
void pack_point(uint8_t (&to)[65], Bytes point) {
    if (!copy_point(to, point)) std::ranges::fill(to, 0);
}

}  // namespace

Keys::Parts Keys::parts(size_t key) const {
    const auto spend_key = static_cast<uint32_t>(key / per_spend_key());
    const size_t place = key % per_spend_key();
    if (place == 0) return {spend_key, label_none, 0};
    if (place <= labels.size()) return {spend_key, label_number, labels[place - 1]};
    return {spend_key, label_point, static_cast<uint32_t>(place - 1 - labels.size())};
}

uint64_t read_fingerprint(const uint8_t* bytes) {
    uint64_t fingerprint = boost::endian::load_little_u64(bytes);
    device::declassify(&fingerprint, sizeof fingerprint);
    return fingerprint;
}

Wallet::Wallet(const Kernels& on, const Keys& keys)
    : on_(on),
      keys_(keys),
      verdicts_(keys.count()),
      fingerprints_(keys.count()),
      holder_(on.runtime, {}, {.secret = true}),
      spend_keys_(holder_.input_scratch(keys.count() * spend_key_bytes)) {
    const auto launch = [&](const Chunk& chunk) {
        chunk.launch(on.module, kernels::make_spend_keys, spend_keys(), on.generator);
    };
    const auto pack = [&](size_t i, SpendKeyRequest& request) {
        const Keys::Parts parts = keys.parts(i);
        std::memcpy(request.scan_secret, keys.scan_secret, sizeof request.scan_secret);
        request.place = static_cast<uint32_t>(i);
        request.label_kind = parts.label_kind;
        request.label = parts.label;
        pack_point(request.spend_key, keys.spend_keys[parts.spend_key]);
        if (parts.label_kind == label_point) pack_point(request.label_point, keys.label_points[parts.label]);
        return true;
    };
    const auto unpack = [&](size_t i, const SpendKeyResult& result) {
        verdicts_[i] = verdict_of(result.verdict).code;
        fingerprints_[i] = {read_fingerprint(result.x), read_fingerprint(result.y)};
    };
    Progress unwatched({});
    const ItemKernel kernel{sizeof(SpendKeyRequest), sizeof(SpendKeyResult), 0, launch, true};
    run_records<SpendKeyRequest, SpendKeyResult>(on, kernel, key_count(), unwatched, pack, unpack);
}

std::string Wallet::problem() const {
    const auto bad = std::ranges::find_if(verdicts_, [](uint8_t code) { return code != SECANT_VALID; });
    if (bad == verdicts_.end()) return {};
    if (*bad == SECANT_MALFORMED) return "the scan secret is not from 1 to n - 1";
    const Keys::Parts parts = keys_.parts(bad - verdicts_.begin());
    return fmt::format("{} is not a point of the curve",
                       parts.label_kind == label_point ? fmt::format("label point {}", parts.label)
                       : keys_.spend_key_count == 1    ? "the spend key"
                                                       : fmt::format("spend key {}", parts.spend_key));
}

uint32_t Wallet::scratch_entries() const {
    return std::clamp<uint32_t>(key_count(), least_scan_entries, spend_key_group);
}

void Wallet::derive(const Derivation& derivation, Progress& progress) const {
    const uint32_t step = 1 + derivation.width,
                   lane_keys = std::min(derivation.keys, most_lane_bytes / derivation.width);
    const auto launch = [&](const Chunk& chunk) {
        chunk.launch(on_.module, kernels::derive_outputs, chunk.scratch, scratch_entries(), on_.generator, spend_keys(),
                     key_count(), lane_keys, derivation.width);
    };
    const ItemKernel kernel{sizeof(OutputsRequest), size_t{lane_keys} * step,
                            size_t{scratch_entries()} * scan_entry_bytes, launch, true};
    // Each item has a lane for each of `shares` shares of the keys, from `first_share` on.
    const auto run = [&](size_t first_share, size_t shares) {
        const auto first_key = [&](size_t lane) {
            return static_cast<uint32_t>((first_share + lane % shares) * lane_keys);
        };
        const auto pack = [&](size_t lane, OutputsRequest& request) {
            std::memcpy(request.scan_secret, keys_.scan_secret, sizeof request.scan_secret);
            request.first_spend_key = first_key(lane);
            return derivation.ask(lane / shares, request.tweak, request.k, request.first_spend_key);
        };
        const auto unpack = [&](size_t first, size_t lanes, const uint8_t* results) {
            for (size_t lane = first; lane < first + lanes; ++lane, results += kernel.result_bytes)
                derivation.take(lane / shares, first_key(lane),
                                {results, size_t{std::min(lane_keys, derivation.keys - first_key(lane))} * step});
        };
        on_.runtime.pipeline.run({kernel, derivation.count * shares, runtime::pack_each<OutputsRequest>(pack), unpack},
                                 progress);
    };
    const size_t shares = ceil_div(size_t{derivation.keys}, size_t{lane_keys});
    if (shares == 1 || !progress.counts()) return run(0, shares);
    progress.begin(derivation.count);
    {
        const Progress::Uncounted uncounted(progress);
        run(1, shares - 1);
    }
    run(0, 1);
}

void derive_outputs(const Kernels& on, const Keys& keys, const OutputsBatch& batch, Progress& progress) {
    if (keys.count() == 0) return;
    const Wallet wallet(on, keys);
    const size_t size = batch.outputs[0].size(), key_count = wallet.key_count();
    const uint32_t width = size == 32 ? 32 : 8;
    const auto ask = [&](size_t i, uint8_t(&tweak)[65], uint32_t& k, uint32_t&) {
        k = batch.k;
        return copy_point(tweak, batch.tweaks[i]);
    };
    const auto take = [&](size_t i, size_t key, Bytes results) {
        for (; !results.empty(); results = results.subspan(1 + width), ++key) {
            const size_t place = i * key_count + key;
            const secant_verdict verdict =
                wallet.can_use(key) ? verdict_of(results[0]) : secant_verdict{SECANT_MALFORMED};
            batch.verdicts[place] = verdict;
            if (verdict.code != SECANT_VALID)
                std::ranges::fill(batch.outputs[place], 0);
            else if (size == 8)  // a copy of a known size is no call
                std::memcpy(batch.outputs[place].data(), &results[1], 8);
            else
                std::copy_n(&results[1], size, batch.outputs[place].begin());
        }
    };
    wallet.derive({batch.count, wallet.key_count(), width, ask, take}, progress);
}

}  // namespace secant::bip352
