// Batches of checks on secp256k1 keys and proofs. All are public; proofs.h gives the formats and rules.
#pragma once

#include "secant/batch.hpp"
#include "secant/proofs.h"

namespace secant {

/// A column that leaves out an input for `count` items.
[[nodiscard]] inline Column empty_items(size_t count) { return {nullptr, count, 0}; }

namespace detail {

/// Makes a C call whose inputs are all columns.
template <class Call, class... More>
std::vector<Verdict> judged_columns(Call call, const Context& context, const Monitor& monitor, const Column& first,
                                    const More&... more) {
    const size_t n = first.size();
    return judged(n, monitor, [&](secant_verdict* verdicts, const secant_monitor* plain) {
        return call(context.handle(), n, first.of(n), more.of(n)..., verdicts, plain);
    });
}

}  // namespace detail

[[nodiscard]] inline std::vector<Verdict> validate_keys(const Context& context, const Column& keys,
                                                        const Monitor& monitor = {}) {
    return detail::judged_columns(secant_keys_validate, context, monitor, keys);
}

[[nodiscard]] inline std::vector<Verdict> sum_keys(const Context& context, const Column& scalars, const Column& points,
                                                   Bytes<33>& sum, const Monitor& monitor = {}) {
    const size_t n = scalars.size();
    return detail::judged(n, monitor, [&](secant_verdict* verdicts, const secant_monitor* plain) {
        return secant_keys_sum(context.handle(), n, scalars.of(n), points.of(n), sum.data(), verdicts, plain);
    });
}

[[nodiscard]] inline std::vector<Verdict> taproot_verify(const Context& context, const Column& internal_keys,
                                                         const Column& merkle_roots, const Column& output_keys,
                                                         const Column& parities, const Monitor& monitor = {}) {
    return detail::judged_columns(secant_taproot_verify, context, monitor, internal_keys, merkle_roots, output_keys,
                                  parities);
}

[[nodiscard]] inline std::vector<Verdict> tweak_verify(const Context& context, const Column& internal_keys,
                                                       const Column& tweaks, const Column& output_keys,
                                                       const Column& parities, const Monitor& monitor = {}) {
    return detail::judged_columns(secant_tweak_verify, context, monitor, internal_keys, tweaks, output_keys, parities);
}

[[nodiscard]] inline std::vector<Verdict> dleq_verify(const Context& context, const Column& g, const Column& a,
                                                      const Column& b, const Column& c, const Column& proofs,
                                                      const Column& messages, const Monitor& monitor = {}) {
    return detail::judged_columns(secant_dleq_verify, context, monitor, g, a, b, c, proofs, messages);
}

struct FrostSignings {
    std::span<const size_t> signers;
    Column group_keys, messages;
};

struct FrostShares {
    Column identifiers, hiding_commitments, binding_commitments, public_keys, shares;
};

[[nodiscard]] inline std::vector<Verdict> frost_verify_shares(const Context& context, const FrostSignings& signings,
                                                              const FrostShares& shares, const Monitor& monitor = {}) {
    const size_t m = signings.signers.size(), n = shares.identifiers.size();
    const secant_frost_signings plain_signings{m, signings.signers.data(), signings.group_keys.of(m),
                                               signings.messages.of(m)};
    const secant_frost_shares plain_shares{n,
                                           shares.identifiers.of(n),
                                           shares.hiding_commitments.of(n),
                                           shares.binding_commitments.of(n),
                                           shares.public_keys.of(n),
                                           shares.shares.of(n)};
    return detail::judged(n, monitor, [&](secant_verdict* verdicts, const secant_monitor* plain) {
        return secant_frost_verify_shares(context.handle(), &plain_signings, &plain_shares, verdicts, plain);
    });
}

[[nodiscard]] inline std::vector<Verdict> ecdsa_trace(const Context& context, const Column& messages,
                                                      const Column& keys, const Column& signatures,
                                                      const Output& traces, const Monitor& monitor = {}) {
    return detail::judged_columns(secant_ecdsa_trace, context, monitor, messages, keys, signatures, traces);
}

[[nodiscard]] inline std::vector<Verdict> schnorr_trace(const Context& context, const Column& messages,
                                                        const Column& keys, const Column& signatures,
                                                        const Output& traces, const Monitor& monitor = {}) {
    return detail::judged_columns(secant_schnorr_trace, context, monitor, messages, keys, signatures, traces);
}

/// Valid items for benchmarks and tests, whose secrets are public.
struct ProofSamples {
    ProofSamples(const Context& context, secant_proof_sample kind, size_t of_count, uint64_t seed)
        : count(of_count), row_size(secant_proof_sample_size(kind)), bytes(count * row_size) {
        check(secant_proof_samples(context.handle(), kind, count, seed, {bytes.data(), row_size, 0}));
    }

    /// `size` bytes of each row.
    [[nodiscard]] Column column(size_t offset, size_t size) const {
        return {count == 0 ? nullptr : &bytes[offset], count, size, row_size};
    }

    size_t count, row_size;
    std::vector<uint8_t> bytes;
};

}  // namespace secant
