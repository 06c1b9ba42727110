// Verification in all its layouts, recovery, and witnesses.
#include <algorithm>
#include <cstring>

#include "call.hpp"
#include "number.hpp"

using namespace secant::ufsecp;

namespace {

struct Signed {
    secant_column messages, keys, signatures;
};

using Scheme = secant_status (*)(secant_context*, size_t, Signed, secant_verdict*);

secant_status ecdsa(secant_context* on, size_t count, Signed items, secant_verdict* verdicts) {
    return secant_ecdsa_verify(on, count, items.messages, items.keys, items.signatures, 0, verdicts, nullptr);
}

secant_status opaque_ecdsa(secant_context* on, size_t count, Signed items, secant_verdict* verdicts) {
    return secant_ecdsa_verify(on, count, items.messages, items.keys, items.signatures, SECANT_LITTLE_ENDIAN, verdicts,
                               nullptr);
}

secant_status schnorr(secant_context* on, size_t count, Signed items, secant_verdict* verdicts) {
    return secant_schnorr_verify(on, count, items.messages, items.keys, items.signatures, verdicts, nullptr);
}

Signed from_columns(const uint8_t* messages, const uint8_t* keys, size_t key_size, const uint8_t* signatures) {
    return {column(messages, 32), column(keys, key_size), column(signatures, 64)};
}

ufsecp_error_t verify(Scheme scheme, ufsecp_gpu_ctx* ctx, Signed items, size_t count, uint8_t* results) {
    return run({ctx, count, {items.messages.data, items.keys.data, items.signatures.data}, {{results, count}}},
               [&](secant_context* on) {
                   judge(results, count, [&](secant_verdict* verdicts) { return scheme(on, count, items, verdicts); });
               });
}

ufsecp_error_t collect(Scheme scheme, ufsecp_gpu_ctx* ctx, Signed items, size_t count, uint8_t* markers) {
    const Call call{.ctx = ctx,
                    .count = count,
                    .inputs = {items.messages.data, items.keys.data, items.signatures.data},
                    .outputs = {{markers, count}},
                    .order = collect_order};
    return run(call, [&](secant_context* on) {
        const auto valid = judge(count, [&](secant_verdict* verdicts) { return scheme(on, count, items, verdicts); });
        for (size_t i = 0; i < count; ++i)
            if (valid[i] != 0) markers[i] = 0;
    });
}

/// Fills the rest of a record that begins with a trace.
void complete_witness(uint8_t* record, size_t trace_bytes, int32_t valid) {
    constexpr size_t limb_bits = 52;
    uint8_t* out = record + trace_bytes;
    for (size_t at = 32; at < trace_bytes; at += 32) {
        const Number value = Number::load(record + at);
        for (size_t i = 0; i < 5; ++i, out += sizeof(uint64_t)) {
            const uint64_t limb = (value >> i * limb_bits).word[0] & ((uint64_t{1} << limb_bits) - 1);
            std::memcpy(out, &limb, sizeof limb);
        }
    }
    std::memcpy(out, std::array<int32_t, 2>{valid, 0}.data(), 2 * sizeof valid);
}

ufsecp_error_t witness(decltype(secant_ecdsa_trace) trace, ufsecp_gpu_ctx* ctx, Signed items, size_t count,
                       secant_output records, const Gate& gate) {
    const Call call{.ctx = ctx,
                    .count = count,
                    .inputs = {items.messages.data, items.keys.data, items.signatures.data},
                    .outputs = {{records.data, count * records.stride}},
                    .gate = gate,
                    .order = witness_order};
    return run(call, [&](secant_context* on) {
        const auto valid = judge(count, [&](secant_verdict* verdicts) {
            return trace(on, count, items.messages, items.keys, items.signatures, records, verdicts, nullptr);
        });
        for (size_t i = 0; i < count; ++i)
            complete_witness(static_cast<uint8_t*>(records.data) + i * records.stride, records.size, valid[i]);
    });
}

}  // namespace

ufsecp_error_t ufsecp_gpu_ecdsa_verify_batch(ufsecp_gpu_ctx* ctx, const uint8_t* msgs32, const uint8_t* pubkeys33,
                                             const uint8_t* sigs64, size_t count, uint8_t* results) {
    return verify(ecdsa, ctx, from_columns(msgs32, pubkeys33, 33, sigs64), count, results);
}

ufsecp_error_t ufsecp_gpu_ecdsa_verify_lbtc_columns(ufsecp_gpu_ctx* ctx, const uint8_t* msgs32,
                                                    const uint8_t* pubkeys33, const uint8_t* opaque64, size_t count,
                                                    uint8_t* results) {
    return verify(opaque_ecdsa, ctx, from_columns(msgs32, pubkeys33, 33, opaque64), count, results);
}

ufsecp_error_t ufsecp_gpu_schnorr_verify_batch(ufsecp_gpu_ctx* ctx, const uint8_t* msgs32, const uint8_t* xonly32,
                                               const uint8_t* sigs64, size_t count, uint8_t* results) {
    return verify(schnorr, ctx, from_columns(msgs32, xonly32, 32, sigs64), count, results);
}

ufsecp_error_t ufsecp_gpu_schnorr_verify_lbtc_columns(ufsecp_gpu_ctx* ctx, const uint8_t* msgs32,
                                                      const uint8_t* xonly32, const uint8_t* sigs64, size_t count,
                                                      uint8_t* results) {
    return ufsecp_gpu_schnorr_verify_batch(ctx, msgs32, xonly32, sigs64, count, results);
}

ufsecp_error_t ufsecp_gpu_ecdsa_verify_opaque_rows(ufsecp_gpu_ctx* ctx, const uint8_t* rows, size_t stride,
                                                   size_t count, uint8_t* results) {
    const Call call{.ctx = ctx,
                    .count = count,
                    .inputs = {rows},
                    .outputs = {{results, count}},
                    .widths_in_range = stride >= 32 + 33 + 64,
                    .order = rows_order};
    return run(call, [&](secant_context* on) {
        const Signed items{column(rows, 32, stride), column(rows + 32, 33, stride), column(rows + 65, 64, stride)};
        judge(results, count, [&](secant_verdict* verdicts) { return opaque_ecdsa(on, count, items, verdicts); });
    });
}

ufsecp_error_t ufsecp_gpu_ecdsa_verify_lbtc_rows(ufsecp_gpu_ctx* ctx, const uint8_t* rows, size_t stride, size_t count,
                                                 uint8_t* results) {
    return ufsecp_gpu_ecdsa_verify_opaque_rows(ctx, rows, stride, count, results);
}

ufsecp_error_t ufsecp_gpu_ecdsa_verify_collect(ufsecp_gpu_ctx* ctx, const uint8_t* msgs32, const uint8_t* pubkeys33,
                                               const uint8_t* sigs64, size_t count, uint8_t* markers) {
    return collect(ecdsa, ctx, from_columns(msgs32, pubkeys33, 33, sigs64), count, markers);
}

ufsecp_error_t ufsecp_gpu_schnorr_verify_collect(ufsecp_gpu_ctx* ctx, const uint8_t* msgs32, const uint8_t* xonly32,
                                                 const uint8_t* sigs64, size_t count, uint8_t* markers) {
    return collect(schnorr, ctx, from_columns(msgs32, xonly32, 32, sigs64), count, markers);
}

ufsecp_error_t ufsecp_gpu_ecrecover_batch(ufsecp_gpu_ctx* ctx, const uint8_t* msgs32, const uint8_t* sigs64,
                                          const int* recids, size_t count, uint8_t* pubkeys33, uint8_t* valid) {
    const auto ids_in_range = [&] {
        return std::all_of(recids, recids + count, [](int id) { return id >= 0 && id <= 3; }) ? UFSECP_OK
                                                                                              : UFSECP_ERR_BAD_INPUT;
    };
    const Call call{ctx, count, {msgs32, sigs64, recids}, {{pubkeys33, 33 * count}, {valid, count}}, {ids_in_range}};
    return run(call, [&](secant_context* on) {
        const std::vector<uint8_t> ids(recids, recids + count);
        judge(valid, count, [&](secant_verdict* verdicts) {
            return secant_ecdsa_recover(on, count, column(msgs32, 32), column(sigs64, 64), column(ids.data(), 1), 0,
                                        {pubkeys33, 33, 0}, {}, verdicts, nullptr);
        });
    });
}

ufsecp_error_t ufsecp_gpu_zk_ecdsa_snark_witness_batch(ufsecp_gpu_ctx* ctx, const uint8_t* msgs32,
                                                       const uint8_t* pubkeys33, const uint8_t* sigs64, size_t count,
                                                       uint8_t* records760) {
    return witness(secant_ecdsa_trace, ctx, from_columns(msgs32, pubkeys33, 33, sigs64), count,
                   {records760, SECANT_ECDSA_TRACE_BYTES, UFSECP_ECDSA_SNARK_WITNESS_BYTES},
                   prefix_gate({pubkeys33}, count, 33));
}

ufsecp_error_t ufsecp_gpu_zk_schnorr_snark_witness_batch(ufsecp_gpu_ctx* ctx, const uint8_t* msgs32,
                                                         const uint8_t* xonly32, const uint8_t* sigs64, size_t count,
                                                         uint8_t* records472) {
    const auto no_s_is_zero = [&] {
        for (size_t i = 0; i < count; ++i)
            if (Number::load(sigs64 + 64 * i + 32).is_zero()) return UFSECP_ERR_BAD_SIG;
        return UFSECP_OK;
    };
    return witness(secant_schnorr_trace, ctx, from_columns(msgs32, xonly32, 32, sigs64), count,
                   {records472, SECANT_SCHNORR_TRACE_BYTES, UFSECP_SCHNORR_SNARK_WITNESS_BYTES}, {no_s_is_zero});
}
