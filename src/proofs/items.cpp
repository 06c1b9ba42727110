// The operations that take one pass through the pipeline.
#include "proofs/batches.hpp"
#include "proofs/packing.hpp"

namespace secant::proofs {
namespace {

template <size_t Size>
void trace(const Kit& kit, uint32_t task, const TraceBatch& batch, const secant_monitor& monitor) {
    const auto pack = [&](size_t i, SignedRecord& record) {
        return copy(record.message, batch.messages[i]) && copy(record.signature, batch.signatures[i]) &&
               (batch.schnorr ? copy_x_only(record.key, batch.keys[i]) : copy_point(record.key, batch.keys[i]));
    };
    const auto unpack = [&](size_t i, const Result<Size>& result) {
        batch.verdicts[i] = checked(result.verdict);
        copy(batch.traces[i], result.bytes);
    };
    run_records<SignedRecord, Result<Size>>(kit.runner(task), batch.count, monitor, pack, unpack);
}

}  // namespace

void run(const Kit& kit, const KeyBatch& batch, const secant_monitor& monitor) {
    judge<KeyRecord>(kit, task_key, batch.count, batch.verdicts, monitor, [&](size_t i, KeyRecord& record) {
        return copy_x_only(record.key, batch.keys[i]) || copy_point(record.key, batch.keys[i]);
    });
}

void run(const Kit& kit, const TweakBatch& batch, const secant_monitor& monitor) {
    judge<TweakRecord>(kit, task_tweak, batch.count, batch.verdicts, monitor, [&](size_t i, TweakRecord& record) {
        const Bytes tweak = batch.tweaks[i], parity = batch.parities[i];
        record.form = !batch.from_roots ? tweak_given : tweak.empty() ? tweak_without_root : tweak_with_root;
        record.parity = parity.empty() ? uint8_t{parity_unchecked} : parity[0];
        return (parity.empty() || (parity.size() == 1 && parity[0] <= 1)) &&
               (record.form == tweak_without_root || copy(record.tweak, tweak)) &&
               copy_x_only(record.internal_key, batch.internal_keys[i]) &&
               copy(record.output_key, batch.output_keys[i]);
    });
}

void run(const Kit& kit, const TraceBatch& batch, const secant_monitor& monitor) {
    if (batch.schnorr) return trace<schnorr_trace_bytes>(kit, task_schnorr_trace, batch, monitor);
    trace<ecdsa_trace_bytes>(kit, task_ecdsa_trace, batch, monitor);
}

void run(const Kit& kit, const KnowledgeBatch& batch, const secant_monitor& monitor) {
    judge<SignedRecord>(kit, task_knowledge, batch.count, batch.verdicts, monitor, [&](size_t i, SignedRecord& record) {
        return copy(record.message, batch.messages[i]) && copy(record.signature, batch.proofs[i]) &&
               copy_point(record.key, batch.keys[i]);
    });
}

void run(const Kit& kit, const DleqBatch& batch, const secant_monitor& monitor) {
    judge<DleqRecord>(kit, task_dleq, batch.count, batch.verdicts, monitor, [&](size_t i, DleqRecord& record) {
        const Bytes first = batch.bases[0][i], message = batch.messages[i];
        record.is_bip374 = batch.bip374;
        record.message_size = message.empty() ? 0 : sizeof record.message;
        return copy_point(record.bases[0], batch.bip374 && first.empty() ? generator : first) &&
               copy_point(record.bases[1], batch.bases[1][i]) && copy_point(record.products[0], batch.products[0][i]) &&
               copy_point(record.products[1], batch.products[1][i]) && copy(record.proof, batch.proofs[i]) &&
               (message.empty() || copy(record.message, message));
    });
}

void run(const Kit& kit, const FrostPartialBatch& batch, const secant_monitor& monitor) {
    const auto pack = [&](size_t i, FrostPartialRecord& record) {
        return copy_point(record.hiding, batch.hiding[i]) && copy_point(record.binding, batch.binding[i]) &&
               copy_point(record.key, batch.keys[i]) && copy(record.share, batch.shares[i]) &&
               copy(record.binding_factor, batch.binding_factors[i]) && copy(record.key_factor, batch.key_factors[i]) &&
               copy({&record.negate_nonce, 1}, batch.negate_nonces[i]) &&
               copy({&record.negate_key, 1}, batch.negate_keys[i]);
    };
    judge<FrostPartialRecord>(kit, task_frost_partial, batch.count, batch.verdicts, monitor, pack);
}

void run(const Kit& kit, const PolynomialBatch& batch, const secant_monitor& monitor) {
    const auto pack = [&](size_t i, PolynomialRecord& record) {
        if (!copy(record.proof, batch.proofs[i])) return false;
        for (size_t point = 0; point < 4; ++point)
            if (record.proof[65 * point] != 4) return false;
        return copy_point(record.commitment, batch.commitments[i]) &&
               copy_point(record.value_generator, batch.value_generator);
    };
    judge<PolynomialRecord>(kit, task_polynomial, batch.count, batch.verdicts, monitor, pack);
}

size_t sample_bytes(uint32_t kind) {
    switch (kind) {
        case sample_taproot: return 3 * 32 + 1;
        case sample_bip374: return 4 * 33 + 64 + 32;
        case sample_dleq: return 4 * 65 + 64;
        case sample_knowledge: return 32 + 65 + 64;
        case sample_frost: return sizeof(FrostPartialRecord);
        case sample_polynomial: return sizeof(PolynomialRecord);
        case sample_range: return range_proof_bytes + 33;
        default: return 0;
    }
}

void run(const Kit& kit, const SampleBatch& batch, const secant_monitor& monitor) {
    const size_t size = sample_bytes(batch.kind);
    const auto pack = [&](size_t first, size_t count, uint8_t* bytes) {
        for (uint64_t i = first; i < first + count; ++i, bytes += sizeof(ProofSampleRequest))
            std::memcpy(bytes, std::array{batch.seed, i}.data(), sizeof(ProofSampleRequest));
    };
    const auto unpack = [&](size_t first, size_t count, const uint8_t* bytes) {
        for (size_t i = first; i < first + count; ++i, bytes += 1 + size) {
            checked(bytes[0]);
            copy(batch.rows[i], {bytes + 1, size});
        }
    };
    kit.pipeline.run({kit.sample_operation(batch.kind, size), batch.count, pack, unpack, monitor});
}

}  // namespace secant::proofs
