#include "secant/proofs.h"

#include "api/spread.hpp"
#include "proofs/batches.hpp"
#include "secant/ufsecp_formats.h"

using namespace secant::api;
using namespace secant::proofs;
using secant::device::require_argument;

namespace {

/// Runs the batch that `checked_batch()` makes of the caller's arguments.
template <class Make>
secant_status judge(secant_context* context, Family family, size_t count, secant_verdict* verdicts,
                    const secant_monitor* monitor, Make checked_batch) {
    return guarded_verdicts(verdicts, count, [&] {
        const auto batch = checked_batch();
        run(usable(context).proofs.kit(family), batch, or_default(monitor));
    });
}

Column points_of(secant_column column, size_t count, const char* name) { return {column, count, name, {33, 65}}; }

secant_status verify_tweaks(bool from_roots, secant_context* context, size_t count, secant_column internal_keys,
                            secant_column tweaks, secant_column output_keys, secant_column parities,
                            secant_verdict* verdicts, const secant_monitor* monitor) {
    return judge(context, Family::keys, count, verdicts, monitor, [&] {
        return TweakBatch{
            count,
            {internal_keys, count, "internal keys", {32}},
            from_roots ? Column(tweaks, count, "Merkle roots", {0, 32}) : Column(tweaks, count, "tweaks", {32}),
            {output_keys, count, "output keys", {32}},
            {parities, count, "parities", {0, 1}},
            from_roots,
            verdicts};
    });
}

secant_status verify_dleq(bool bip374, secant_context* context, size_t count, secant_column g, secant_column a,
                          secant_column b, secant_column c, secant_column proofs, secant_column messages,
                          secant_verdict* verdicts, const secant_monitor* monitor) {
    return judge(context, Family::logarithms, count, verdicts, monitor, [&] {
        return DleqBatch{
            count,
            {bip374 ? Column(g, count, "G", {0, 33, 65}) : points_of(g, count, "G"), points_of(b, count, "B")},
            {points_of(a, count, "A"), points_of(c, count, "C")},
            {proofs, count, "proofs", {64}},
            {messages, count, "messages", {0, 32}},
            bip374,
            verdicts};
    });
}

secant_status trace(bool schnorr, secant_context* context, size_t count, secant_column messages, secant_column keys,
                    secant_column signatures, secant_output traces, secant_verdict* verdicts,
                    const secant_monitor* monitor) {
    return judge(context, Family::traces, count, verdicts, monitor, [&] {
        const size_t size = schnorr ? SECANT_SCHNORR_TRACE_BYTES : SECANT_ECDSA_TRACE_BYTES;
        return TraceBatch{count,
                          {messages, count, "messages", {32}},
                          schnorr ? Column(keys, count, "keys", {32}) : points_of(keys, count, "keys"),
                          {signatures, count, "signatures", {64}},
                          schnorr,
                          {traces, count, "traces", {size}},
                          verdicts};
    });
}

}  // namespace

secant_status secant_keys_validate(secant_context* context, size_t count, secant_column keys, secant_verdict* verdicts,
                                   const secant_monitor* monitor) {
    SPREAD_OVER_DEVICES(secant_keys_validate, keys);
    return judge(context, Family::keys, count, verdicts, monitor, [&] {
        return KeyBatch{count, {keys, count, "keys", {32, 33, 65}}, verdicts};
    });
}

secant_status secant_keys_sum(secant_context* context, size_t count, secant_column scalars, secant_column points,
                              uint8_t sum[33], secant_verdict* verdicts, const secant_monitor* monitor) {
    return judge(context, Family::key_sums, count, verdicts, monitor, [&] {
        require_argument(sum != nullptr, "the place for the sum is null");
        return KeySum{count,
                      {scalars, count, "scalars", {32}},
                      points_of(points, count, "points"),
                      std::span<uint8_t, 33>(sum, 33),
                      verdicts};
    });
}

secant_status secant_taproot_verify(secant_context* context, size_t count, secant_column internal_keys,
                                    secant_column merkle_roots, secant_column output_keys, secant_column parities,
                                    secant_verdict* verdicts, const secant_monitor* monitor) {
    SPREAD_OVER_DEVICES(secant_taproot_verify, internal_keys, merkle_roots, output_keys, parities);
    return verify_tweaks(true, context, count, internal_keys, merkle_roots, output_keys, parities, verdicts, monitor);
}

secant_status secant_tweak_verify(secant_context* context, size_t count, secant_column internal_keys,
                                  secant_column tweaks, secant_column output_keys, secant_column parities,
                                  secant_verdict* verdicts, const secant_monitor* monitor) {
    SPREAD_OVER_DEVICES(secant_tweak_verify, internal_keys, tweaks, output_keys, parities);
    return verify_tweaks(false, context, count, internal_keys, tweaks, output_keys, parities, verdicts, monitor);
}

secant_status secant_dleq_verify(secant_context* context, size_t count, secant_column g, secant_column a,
                                 secant_column b, secant_column c, secant_column proofs, secant_column messages,
                                 secant_verdict* verdicts, const secant_monitor* monitor) {
    SPREAD_OVER_DEVICES(secant_dleq_verify, g, a, b, c, proofs, messages);
    return verify_dleq(true, context, count, g, a, b, c, proofs, messages, verdicts, monitor);
}

secant_status secant_frost_verify_shares(secant_context* context, const secant_frost_signings* signings,
                                         const secant_frost_shares* shares, secant_verdict* verdicts,
                                         const secant_monitor* monitor) {
    const size_t count = shares != nullptr ? shares->count : 0;
    return judge(context, Family::frost, count, verdicts, monitor, [&] {
        require_argument(signings != nullptr && shares != nullptr, "the signings or the shares are null");
        require_argument(signings->signers != nullptr || signings->count == 0, "the numbers of signers are null");
        return FrostBatch{{signings->signers, signings->count},
                          {signings->group_keys, signings->count, "group keys", {33}},
                          {signings->messages, signings->count, "messages"},
                          count,
                          {shares->identifiers, count, "identifiers", {32}},
                          {shares->hiding_commitments, count, "hiding commitments", {33}},
                          {shares->binding_commitments, count, "binding commitments", {33}},
                          {shares->public_keys, count, "public keys", {33}},
                          {shares->shares, count, "shares", {32}},
                          verdicts};
    });
}

secant_status secant_ecdsa_trace(secant_context* context, size_t count, secant_column messages, secant_column keys,
                                 secant_column signatures, secant_output traces, secant_verdict* verdicts,
                                 const secant_monitor* monitor) {
    SPREAD_OVER_DEVICES(secant_ecdsa_trace, messages, keys, signatures, traces);
    return trace(false, context, count, messages, keys, signatures, traces, verdicts, monitor);
}

secant_status secant_schnorr_trace(secant_context* context, size_t count, secant_column messages, secant_column keys,
                                   secant_column signatures, secant_output traces, secant_verdict* verdicts,
                                   const secant_monitor* monitor) {
    SPREAD_OVER_DEVICES(secant_schnorr_trace, messages, keys, signatures, traces);
    return trace(true, context, count, messages, keys, signatures, traces, verdicts, monitor);
}

size_t secant_proof_sample_size(secant_proof_sample kind) { return sample_bytes(kind); }

secant_status secant_proof_samples(secant_context* context, secant_proof_sample kind, size_t count, uint64_t seed,
                                   secant_output rows) {
    return guarded([&] {
        require_argument(sample_bytes(kind) != 0, "the kind of sample is unknown");
        const SampleBatch batch{count, kind, seed, {rows, count, "rows", {sample_bytes(kind)}}};
        run(usable(context).proofs.kit(Family::samples), batch, {});
    });
}

secant_status secant_ufsecp_knowledge_verify(secant_context* context, size_t count, secant_column messages,
                                             secant_column keys, secant_column proofs, secant_verdict* verdicts,
                                             const secant_monitor* monitor) {
    SPREAD_OVER_DEVICES(secant_ufsecp_knowledge_verify, messages, keys, proofs);
    return judge(context, Family::logarithms, count, verdicts, monitor, [&] {
        return KnowledgeBatch{count,
                              {messages, count, "messages", {32}},
                              points_of(keys, count, "keys"),
                              {proofs, count, "proofs", {64}},
                              verdicts};
    });
}

secant_status secant_ufsecp_dleq_verify(secant_context* context, size_t count, secant_column g, secant_column a,
                                        secant_column b, secant_column c, secant_column proofs,
                                        secant_verdict* verdicts, const secant_monitor* monitor) {
    SPREAD_OVER_DEVICES(secant_ufsecp_dleq_verify, g, a, b, c, proofs);
    return verify_dleq(false, context, count, g, a, b, c, proofs, {}, verdicts, monitor);
}

secant_status secant_ufsecp_frost_verify(secant_context* context, const secant_ufsecp_frost_partials* partials,
                                         secant_verdict* verdicts, const secant_monitor* monitor) {
    const size_t count = partials != nullptr ? partials->count : 0;
    return judge(context, Family::frost, count, verdicts, monitor, [&] {
        require_argument(partials != nullptr, "the partial signatures are null");
        return FrostPartialBatch{count,
                                 {partials->hiding_commitments, count, "hiding commitments", {33}},
                                 {partials->binding_commitments, count, "binding commitments", {33}},
                                 {partials->public_keys, count, "public keys", {33}},
                                 {partials->shares, count, "shares", {32}},
                                 {partials->binding_factors, count, "binding factors", {32}},
                                 {partials->key_factors, count, "key factors", {32}},
                                 {partials->negate_nonces, count, "signs of nonces", {1}},
                                 {partials->negate_keys, count, "signs of keys", {1}},
                                 verdicts};
    });
}

secant_status secant_ufsecp_polynomial_check(secant_context* context, size_t count, secant_column commitments,
                                             secant_column proofs, secant_bytes value_generator,
                                             secant_verdict* verdicts, const secant_monitor* monitor) {
    return judge(context, Family::polynomial, count, verdicts, monitor, [&] {
        const Column generator =
            points_of({value_generator.data, value_generator.size, 0, nullptr}, count != 0, "the value generator");
        return PolynomialBatch{count,
                               points_of(commitments, count, "commitments"),
                               {proofs, count, "proofs", {324}},
                               generator[0],
                               verdicts};
    });
}

secant_status secant_ufsecp_range_verify(secant_context* context, size_t count, secant_column commitments,
                                         secant_column proofs, secant_verdict* verdicts,
                                         const secant_monitor* monitor) {
    SPREAD_OVER_DEVICES(secant_ufsecp_range_verify, commitments, proofs);
    return judge(context, Family::range, count, verdicts, monitor, [&] {
        return RangeBatch{
            count, points_of(commitments, count, "commitments"), {proofs, count, "proofs", {688}}, verdicts};
    });
}
