#include "secant/proofs.h"

#include "api/context.hpp"
#include "protocols/dleq/operations.hpp"
#include "protocols/frost/shares.hpp"
#include "protocols/keys/operations.hpp"
#include "protocols/keys/sum.hpp"
#include "protocols/samples/operations.hpp"
#include "protocols/taproot/operations.hpp"
#include "protocols/traces/operations.hpp"

using namespace secant::api;
using namespace secant::secp256k1;

secant_status secant_keys_validate(secant_context* context, size_t count, secant_column keys, secant_verdict* verdicts,
                                   const secant_monitor* monitor) {
    return call(context, keys_validate, count, {keys}, {}, 0, verdicts, monitor);
}

secant_status secant_keys_sum(secant_context* context, size_t count, secant_column scalars, secant_column points,
                              uint8_t sum[33], secant_verdict* verdicts, const secant_monitor* monitor) {
    return guarded_verdicts(verdicts, count, [&] {
        Arguments arguments(count);
        const KeySum terms{count, arguments.input(scalars, "scalars", {32}),
                           arguments.input(points, "points", {33, 65}), arguments.output(verdicts, "verdicts")};
        arguments.writes(sum, 33, "sum");
        std::fill_n(sum, 33, 0);
        Execution execution(first_device(context), or_default(monitor));
        std::ranges::copy(sum_keys(execution, terms), sum);
    });
}

secant_status secant_taproot_verify(secant_context* context, size_t count, secant_column internal_keys,
                                    secant_column merkle_roots, secant_column output_keys, secant_column parities,
                                    secant_verdict* verdicts, const secant_monitor* monitor) {
    return call(context, taproot_verify, count, {internal_keys, merkle_roots, output_keys, parities}, {}, 0, verdicts,
                monitor);
}

secant_status secant_tweak_verify(secant_context* context, size_t count, secant_column internal_keys,
                                  secant_column tweaks, secant_column output_keys, secant_column parities,
                                  secant_verdict* verdicts, const secant_monitor* monitor) {
    return call(context, tweak_verify, count, {internal_keys, tweaks, output_keys, parities}, {}, 0, verdicts, monitor);
}

secant_status secant_dleq_verify(secant_context* context, size_t count, secant_column g, secant_column a,
                                 secant_column b, secant_column c, secant_column proofs, secant_column messages,
                                 secant_verdict* verdicts, const secant_monitor* monitor) {
    return call(context, dleq_verify, count, {g, a, b, c, proofs, messages}, {}, 0, verdicts, monitor);
}

secant_status secant_frost_verify_shares(secant_context* context, const secant_frost_signings* signings,
                                         const secant_frost_shares* shares, secant_verdict* verdicts,
                                         const secant_monitor* monitor) {
    const size_t count = shares != nullptr ? shares->count : 0;
    return guarded_verdicts(verdicts, count, [&] {
        const size_t groups = required(signings, "signings").count;
        required(shares, "shares");
        Arguments arguments(count);
        arguments.input(column_of(signings->signers), groups, "signers");
        const FrostShares batch{{signings->signers, groups},
                                arguments.input(signings->group_keys, groups, "group_keys", {33}),
                                arguments.input(signings->messages, groups, "messages"),
                                count,
                                arguments.input(shares->identifiers, "identifiers", {32}),
                                arguments.input(shares->hiding_commitments, "hiding_commitments", {33}),
                                arguments.input(shares->binding_commitments, "binding_commitments", {33}),
                                arguments.input(shares->public_keys, "public_keys", {33}),
                                arguments.input(shares->shares, "shares", {32}),
                                arguments.output(verdicts, "verdicts")};
        Execution execution(first_device(context), or_default(monitor));
        verify_frost_shares(execution, batch);
    });
}

secant_status secant_ecdsa_trace(secant_context* context, size_t count, secant_column messages, secant_column keys,
                                 secant_column signatures, secant_output traces, secant_verdict* verdicts,
                                 const secant_monitor* monitor) {
    return call(context, ecdsa_trace, count, {messages, keys, signatures}, {traces}, 0, verdicts, monitor);
}

secant_status secant_schnorr_trace(secant_context* context, size_t count, secant_column messages, secant_column keys,
                                   secant_column signatures, secant_output traces, secant_verdict* verdicts,
                                   const secant_monitor* monitor) {
    return call(context, schnorr_trace, count, {messages, keys, signatures}, {traces}, 0, verdicts, monitor);
}

size_t secant_proof_sample_size(secant_proof_sample kind) {
    return kind < proof_sample_sizes.size() ? proof_sample_sizes[kind] : 0;
}

secant_status secant_proof_samples(secant_context* context, secant_proof_sample kind, size_t count, uint64_t seed,
                                   secant_output rows) {
    return guarded([&] {
        require(secant_proof_sample_size(kind) != 0, "`kind` is unknown");
        Arguments(count).optional_output(rows, "rows", {secant_proof_sample_size(kind)});
        const auto code = static_cast<uint8_t>(kind);
        secant::runtime::call(devices_of(context), proof_samples, count, std::array{column_of(&seed), column_of(&code)},
                              {&rows, 1}, 0, nullptr, {});
    });
}
