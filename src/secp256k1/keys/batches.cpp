#include "secp256k1/keys/batches.hpp"

#include <algorithm>
#include <boost/endian/conversion.hpp>

#include "secp256k1/packing.hpp"
// It needs the types of the kernel dialect.
#include "secp256k1/keys/records.h"

namespace secant::secp256k1::keys {
namespace {

/// Zeros stand for an item that has none.
bool copy_aux(std::span<uint8_t, 32> to, Bytes aux) {
    std::ranges::fill(to, 0);
    return aux.empty() || copy_exactly(to, aux);
}

template <class Request, class Pack>
void run_signing(Runner runner, const SigningBatch& batch, const secant_monitor& monitor, Pack pack) {
    run_records<Request, SignatureRecord>(
        runner, batch.count, monitor, pack, [&](size_t i, const SignatureRecord& record) {
            give(batch.signatures[i], record.signature, batch.verdicts[i] = revealed(record.verdict));
        });
}

template <size_t Room>
void run_schnorr_with(Runner runner, const SigningBatch& batch, const secant_monitor& monitor) {
    struct Request {
        SchnorrRequest head;
        uint8_t message[Room];
    };
    run_signing<Request>(runner, batch, monitor, [&](size_t i, Request& request) {
        const Bytes message = batch.messages[i];
        if (message.size() > Room) return false;
        request.head.message_size = static_cast<uint32_t>(message.size());
        std::ranges::copy(message, request.message);
        return copy_exactly(std::span(request.head.secret), batch.secrets[i]) &&
               copy_aux(request.head.aux, batch.aux[i]);
    });
}

}  // namespace

void give(std::span<uint8_t> to, const uint8_t* from, secant_verdict verdict) {
    if (verdict.code == SECANT_VALID)
        std::copy_n(from, to.size(), to.begin());
    else
        std::ranges::fill(to, 0);
}

void give_point(std::span<uint8_t> to, const uint8_t* from, secant_verdict verdict) {
    give(to, to.size() == 32 ? from + 1 : from, verdict);
    if (to.size() == 65 && verdict.code == SECANT_VALID) to[0] = 4;
}

void run(Runner runner, const PublicKeyBatch& batch, const secant_monitor& monitor) {
    const auto pack = [&](size_t i, KeyRecord& record) {
        record.reduces = batch.reduces;
        return copy_exactly(std::span(record.secret), batch.secrets[i]);
    };
    run_records<KeyRecord, PointRecord>(runner, batch.count, monitor, pack, [&](size_t i, const PointRecord& record) {
        give_point(batch.keys[i], record.point, batch.verdicts[i] = revealed(record.verdict));
    });
}

void run_ecdsa(Runner runner, const SigningBatch& batch, const secant_monitor& monitor) {
    run_signing<EcdsaRequest>(runner, batch, monitor, [&](size_t i, EcdsaRequest& request) {
        request.has_aux = !batch.aux[i].empty();
        return copy_exactly(std::span(request.secret), batch.secrets[i]) &&
               copy_exactly(std::span(request.message), batch.messages[i]) && copy_aux(request.aux, batch.aux[i]);
    });
}

void run_schnorr(Runner runner, const SigningBatch& batch, const secant_monitor& monitor) {
    if (runner.operation.input_bytes == sizeof(SchnorrRequest) + short_message_bytes)
        run_schnorr_with<short_message_bytes>(runner, batch, monitor);
    else
        run_schnorr_with<long_message_bytes>(runner, batch, monitor);
}

void run(Runner runner, const EcdhBatch& batch, const secant_monitor& monitor) {
    const auto pack = [&](size_t i, EcdhRequest& request) {
        return copy_exactly(std::span(request.secret), batch.secrets[i]) && copy_key(request.point, batch.keys[i]);
    };
    run_records<EcdhRequest, EcdhRecord>(runner, batch.count, monitor, pack, [&](size_t i, const EcdhRecord& record) {
        const secant_verdict verdict = batch.verdicts[i] = revealed(record.verdict);
        give(batch.hashes[i], record.hash, verdict);
        give_point(batch.points[i], record.point, verdict);
    });
}

void run(Runner runner, const DerivationBatch& batch, const secant_monitor& monitor) {
    const auto pack = [&](size_t i, ExtendedKey& parent) {
        boost::endian::store_big_u32(parent.index, batch.indices[i]);
        const std::span key(parent.key);
        return copy_exactly(std::span(parent.chain_code), batch.chain_codes[i]) &&
               (batch.are_public ? copy_key(key, batch.keys[i]) : copy_exactly(key.first<32>(), batch.keys[i]));
    };
    run_records<ExtendedKey, ExtendedKey>(runner, batch.count, monitor, pack, [&](size_t i, const ExtendedKey& child) {
        const secant_verdict verdict = batch.verdicts[i] = revealed(child.verdict);
        (batch.are_public ? give_point : give)(batch.child_keys[i], child.key, verdict);
        give(batch.child_chain_codes[i], child.chain_code, verdict);
    });
}

}  // namespace secant::secp256k1::keys
