#include "protocols/bip352/wallet.hpp"

#include <algorithm>
#include <atomic>

#include "protocols/bip352/scan.kernels.hpp"
#include "protocols/bip352/tweaks.hpp"
#include "protocols/secp256k1/columns.hpp"
// It needs the types of the kernel dialect.
#include "protocols/bip352/records.h"

namespace secant::bip352 {

static_assert(sizeof(Derived) == sizeof(DerivedOutput) && alignof(Derived) == 1);

Wallet::Wallet(const Kernels& on, const uint8_t* scan_secret, Bytes spend_key, std::vector<uint32_t> labels)
    : on_(on),
      scan_secret_(scan_secret),
      labels_(std::move(labels)),
      spend_keys_{on.runtime.device, on.runtime.memory.allocate(size_t{key_count()} * spend_key_bytes)} {
    const auto launch = [&](const Chunk& chunk) {
        chunk.launch(on.module, kernels::make_spend_keys, spend_keys(), on.generator);
    };
    const auto pack = [&](size_t i, SpendKeyRequest& request) {
        std::memcpy(request.scan_secret, scan_secret, sizeof request.scan_secret);
        request.place = static_cast<uint32_t>(i);
        request.has_label = i != 0;
        request.label = i != 0 ? labels_[i - 1] : 0;
        return copy_point(request.spend_key, spend_key);
    };
    std::atomic<uint8_t> verdict = SECANT_VALID;
    const auto unpack = [&](size_t, uint8_t code) {
        if (const uint8_t own = verdict_of(code).code; own != SECANT_VALID) verdict = own;
    };
    Progress unwatched({});
    const ItemKernel kernel{sizeof(SpendKeyRequest), 1, 0, launch, true};
    run_records<SpendKeyRequest, uint8_t>(on, kernel, key_count(), unwatched, pack, unpack);
    if (verdict == SECANT_MALFORMED) problem_ = "the scan secret is not from 1 to n - 1";
    if (verdict == SECANT_INVALID) problem_ = "the spend key is not a point of the curve";
}

uint32_t Wallet::scratch_entries() const {
    return std::clamp<uint32_t>(key_count(), least_scan_entries, spend_key_group);
}

void Wallet::derive(size_t count, const Ask& ask, const Take& take, Progress& progress) const {
    const uint32_t group = std::min<uint32_t>(key_count(), spend_key_group), groups = (key_count() + group - 1) / group;
    const uint32_t result_bytes = 1 + group * sizeof(Derived);
    const auto first_key = [&](size_t lane) { return static_cast<uint32_t>(lane % groups * group); };
    const auto launch = [&](const Chunk& chunk) {
        chunk.launch(on_.module, kernels::derive_outputs, chunk.scratch, scratch_entries(), on_.generator, spend_keys(),
                     key_count(), result_bytes);
    };
    const auto pack = [&](size_t first, size_t lanes, uint8_t* records) {
        for (size_t i = 0; i < lanes; ++i) {
            OutputsRequest& request = reinterpret_cast<OutputsRequest*>(records)[i];
            std::memcpy(request.scan_secret, scan_secret_, sizeof request.scan_secret);
            request.first_spend_key = first_key(first + i);
            if (!ask((first + i) / groups, request.tweak, request.k)) request = {};
        }
    };
    const auto unpack = [&](size_t first, size_t lanes, const uint8_t* result) {
        for (size_t lane = first; lane < first + lanes; ++lane, result += result_bytes)
            take(lane / groups, first_key(lane),
                 {reinterpret_cast<const Derived*>(result + 1), std::min(group, key_count() - first_key(lane))},
                 verdict_of(result[0]));
    };
    const size_t scratch_bytes = size_t{scratch_entries()} * scan_entry_bytes;
    const ItemKernel kernel{sizeof(OutputsRequest), result_bytes, scratch_bytes, launch, true};
    on_.runtime.pipeline.run({kernel, count * groups, pack, unpack}, progress);
}

void derive_plain_outputs(const Kernels& on, const OutputsBatch& batch, Progress& progress) {
    const Wallet wallet(on, batch.scan_secret, batch.spend_key, {});
    const auto ask = [&](size_t i, uint8_t(&tweak)[65], uint32_t& k) {
        k = batch.k;
        return wallet.problem() == nullptr && copy_point(tweak, batch.tweaks[i]);
    };
    const auto take = [&](size_t i, uint32_t, std::span<const Derived> outputs, secant_verdict verdict) {
        batch.verdicts[i] = verdict;
        if (verdict.code == SECANT_VALID)
            std::copy_n(outputs[0].key.begin(), batch.outputs[i].size(), batch.outputs[i].begin());
        else
            std::ranges::fill(batch.outputs[i], 0);
    };
    wallet.derive(batch.count, ask, take, progress);
}

}  // namespace secant::bip352
