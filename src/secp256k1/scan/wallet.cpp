#include "secp256k1/scan/wallet.hpp"

#include <algorithm>
#include <atomic>

#include "secp256k1/keys/batches.hpp"
#include "secp256k1/packing.hpp"
#include "secp256k1/scan/records.h"
#include "secp256k1/scan/scan.kernels.hpp"
#include "secp256k1/scan/tweaks.hpp"

namespace secant::secp256k1::scan {

static_assert(sizeof(Derived) == sizeof(DerivedOutput) && alignof(Derived) == 1);

Wallet::Wallet(const Machine& machine, const uint8_t* scan_secret, Bytes spend_key, std::vector<uint32_t> labels)
    : machine_(machine),
      scan_secret_(scan_secret),
      labels_(std::move(labels)),
      spend_keys_{machine.device, machine.device.allocate(size_t{key_count()} * spend_key_bytes)} {
    const auto launch = [&](device::Stream& stream, const device::Chunk& chunk) {
        machine.launch(stream, chunk, kernels::make_spend_keys, spend_keys(), machine.generator);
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
        if (const uint8_t own = revealed(code).code; own != SECANT_VALID) verdict = own;
    };
    const device::Operation operation{sizeof(SpendKeyRequest), 1, 0, launch, true};
    run_records<SpendKeyRequest, uint8_t>({machine.pipeline, operation}, key_count(), {}, pack, unpack);
    if (verdict == SECANT_MALFORMED) problem_ = "the scan secret is not from 1 to n - 1";
    if (verdict == SECANT_INVALID) problem_ = "the spend key is not a point of the curve";
}

uint32_t Wallet::scratch_entries() const {
    return std::clamp<uint32_t>(key_count(), least_scan_entries, spend_key_group);
}

void Wallet::derive(size_t count, const Ask& ask, const Take& take, const secant_monitor& monitor) const {
    const uint32_t group = std::min<uint32_t>(key_count(), spend_key_group), groups = (key_count() + group - 1) / group;
    const uint32_t result_bytes = 1 + group * sizeof(Derived);
    const auto first_key = [&](size_t lane) { return static_cast<uint32_t>(lane % groups * group); };
    const auto launch = [&](device::Stream& stream, const device::Chunk& chunk) {
        machine_.launch(stream, chunk, kernels::derive_outputs, chunk.scratch, scratch_entries(), machine_.generator,
                        spend_keys(), key_count(), result_bytes);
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
                 revealed(result[0]));
    };
    const size_t scratch_bytes = size_t{scratch_entries()} * scan_entry_bytes;
    const device::Operation operation{sizeof(OutputsRequest), result_bytes, scratch_bytes, launch, true};
    machine_.pipeline.run({operation, count * groups, pack, unpack, monitor});
}

void derive_plain_outputs(const Machine& machine, const OutputsBatch& batch, const secant_monitor& monitor) {
    const Wallet wallet(machine, batch.scan_secret, batch.spend_key, {});
    const auto ask = [&](size_t i, std::span<uint8_t, 65> tweak, uint32_t& k) {
        k = batch.k;
        return wallet.problem() == nullptr && copy_point(tweak, batch.tweaks[i]);
    };
    const auto take = [&](size_t i, uint32_t, std::span<const Derived> outputs, secant_verdict verdict) {
        keys::give(batch.outputs[i], outputs[0].key.data(), batch.verdicts[i] = verdict);
    };
    wallet.derive(batch.count, ask, take, monitor);
}

}  // namespace secant::secp256k1::scan
