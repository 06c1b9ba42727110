#include "secp256k1/batches.hpp"

#include <algorithm>
#include <cstring>

#include "codegen/prelude/cpp.h"
#include "secp256k1/challenge.h"
#include "secp256k1/der.hpp"
#include "secp256k1/packing.hpp"

namespace secant::secp256k1 {

void run(Runner runner, const EcdsaBatch& batch, const secant_monitor& monitor) {
    const auto pack = [&](size_t i, EcdsaRecord& record) {
        record.reject_high_s = batch.reject_high_s;
        const std::span signature(record.signature);
        if (!(batch.der ? parse_lax_der(batch.signatures[i], signature) : copy_exactly(signature, batch.signatures[i])))
            return false;
        if (batch.little_endian) {
            std::ranges::reverse(signature.first<32>());
            std::ranges::reverse(signature.last<32>());
        }
        return copy_exactly(std::span(record.message), batch.messages[i]) && copy_key(record.key, batch.keys[i]);
    };
    run_records<EcdsaRecord, uint8_t>(runner, batch.count, monitor, pack,
                                      [&](size_t i, uint8_t code) { batch.verdicts[i] = checked(code); });
}

bool pack(const SchnorrBatch& batch, size_t i, SchnorrRecord& record) {
    if (!copy_exactly(std::span(record.key), batch.keys[i]) ||
        !copy_exactly(std::span(record.signature), batch.signatures[i]))
        return false;
    const Bytes message = batch.messages[i];
    if (message.size() <= sizeof record.message) {
        record.form = schnorr_with_message;
        record.message_size = static_cast<uint8_t>(message.size());
        std::ranges::copy(message, record.message);
    } else {
        record.form = schnorr_with_challenge;
        sha256_store(record.message, bip340_challenge(record.signature, record.key, message.data(), message.size()));
    }
    return true;
}

SchnorrBatch SchnorrBatch::part(size_t first, size_t length) const {
    return {length, messages.from(first), keys.from(first), signatures.from(first), verdicts + first};
}

void run(Runner runner, const SchnorrBatch& batch, const secant_monitor& monitor) {
    run_records<SchnorrRecord, uint8_t>(
        runner, batch.count, monitor, [&](size_t i, SchnorrRecord& record) { return pack(batch, i, record); },
        [&](size_t i, uint8_t code) { batch.verdicts[i] = checked(code); });
}

void run(Runner runner, const RecoveryBatch& batch, const secant_monitor& monitor) {
    const auto pack = [&](size_t i, RecoveryRecord& record) {
        const Bytes id = batch.recovery_ids[i];
        if (id.size() != 1) return false;
        record.recovery_id = id[0] == 27 || id[0] == 28 ? id[0] - 27 : id[0];
        record.reject_high_s = batch.reject_high_s;
        record.wants_address = batch.addresses.wanted();
        return record.recovery_id <= 3 && copy_exactly(std::span(record.message), batch.messages[i]) &&
               copy_exactly(std::span(record.signature), batch.signatures[i]);
    };
    // The record of an item that failed is all zeros, but for its verdict.
    const auto unpack = [&](size_t i, const RecoveredRecord& record) {
        batch.verdicts[i] = checked(record.verdict);
        if (batch.addresses.wanted()) copy_exactly(batch.addresses[i].first<20>(), record.address);
        if (!batch.keys.wanted()) return;
        const std::span<uint8_t> key = batch.keys[i];
        const int prefix = key.size() == 65 ? 4 : 2 + record.key[63] % 2;
        key[0] = static_cast<uint8_t>(record.verdict == verdict_valid ? prefix : 0);
        std::memcpy(key.data() + 1, record.key, key.size() - 1);
    };
    run_records<RecoveryRecord, RecoveredRecord>(runner, batch.count, monitor, pack, unpack);
}

void run(Runner runner, const SampleBatch& batch, const secant_monitor& monitor) {
    const auto pack = [&](uint64_t i, SampleRequest& request) {
        std::memcpy(request.seed, &batch.seed, sizeof request.seed);
        std::memcpy(request.index, &i, sizeof request.index);
        request.is_schnorr = batch.schnorr;
        return true;
    };
    const auto unpack = [&](size_t i, const SampleRecord& record) {
        std::ranges::copy(Bytes(record.message).first(batch.messages[i].size()), batch.messages[i].begin());
        std::ranges::copy(Bytes(record.key).last(batch.keys[i].size()), batch.keys[i].begin());
        std::ranges::copy(Bytes(record.signature).first(batch.signatures[i].size()), batch.signatures[i].begin());
    };
    run_records<SampleRequest, SampleRecord>(runner, batch.count, monitor, pack, unpack);
}

}  // namespace secant::secp256k1
