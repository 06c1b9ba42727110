// Batches of checks on secp256k1 keys and proofs. All are public; proofs.h gives the formats and rules.
#pragma once

#include "secant/batch.hpp"
#include "secant/proofs.h"

namespace secant {

/// A column that leaves out an input for `count` items.
[[nodiscard]] inline Column empty_items(size_t count) { return {nullptr, count, 0}; }

[[nodiscard]] inline std::vector<Verdict> validate_keys(const Context& context, const Column& keys,
                                                        const Monitor& monitor = {}) {
    const size_t n = keys.size();
    return detail::run_batch(secant_keys_validate, monitor, context.handle(), n, keys.of(n, "keys"));
}

[[nodiscard]] inline std::vector<Verdict> sum_keys(const Context& context, const Column& scalars, const Column& points,
                                                   Bytes<33>& sum, const Monitor& monitor = {}) {
    const size_t n = scalars.size();
    return detail::run_batch(secant_keys_sum, monitor, context.handle(), n, scalars.of(n, "scalars"),
                             points.of(n, "points"), sum.data());
}

[[nodiscard]] inline std::vector<Verdict> taproot_verify(const Context& context, const Column& internal_keys,
                                                         const Column& merkle_roots, const Column& output_keys,
                                                         const Column& parities, const Monitor& monitor = {}) {
    const size_t n = internal_keys.size();
    return detail::run_batch(secant_taproot_verify, monitor, context.handle(), n, internal_keys.of(n, "internal_keys"),
                             merkle_roots.of(n, "merkle_roots"), output_keys.of(n, "output_keys"),
                             parities.of(n, "parities"));
}

[[nodiscard]] inline std::vector<Verdict> tweak_verify(const Context& context, const Column& internal_keys,
                                                       const Column& tweaks, const Column& output_keys,
                                                       const Column& parities, const Monitor& monitor = {}) {
    const size_t n = internal_keys.size();
    return detail::run_batch(secant_tweak_verify, monitor, context.handle(), n, internal_keys.of(n, "internal_keys"),
                             tweaks.of(n, "tweaks"), output_keys.of(n, "output_keys"), parities.of(n, "parities"));
}

[[nodiscard]] inline std::vector<Verdict> dleq_verify(const Context& context, const Column& g, const Column& a,
                                                      const Column& b, const Column& c, const Column& proofs,
                                                      const Column& messages, const Monitor& monitor = {}) {
    const size_t n = g.size();
    return detail::run_batch(secant_dleq_verify, monitor, context.handle(), n, g.of(n, "g"), a.of(n, "a"), b.of(n, "b"),
                             c.of(n, "c"), proofs.of(n, "proofs"), messages.of(n, "messages"));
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
    const secant_frost_signings c_signings{m, signings.signers.data(), signings.group_keys.of(m, "group_keys"),
                                           signings.messages.of(m, "messages")};
    const secant_frost_shares c_shares{n,
                                       shares.identifiers.of(n, "identifiers"),
                                       shares.hiding_commitments.of(n, "hiding_commitments"),
                                       shares.binding_commitments.of(n, "binding_commitments"),
                                       shares.public_keys.of(n, "public_keys"),
                                       shares.shares.of(n, "shares")};
    return detail::with_verdicts(n, monitor, [&](secant_verdict* verdicts, const secant_monitor* c_monitor) {
        return secant_frost_verify_shares(context.handle(), &c_signings, &c_shares, verdicts, c_monitor);
    });
}

[[nodiscard]] inline std::vector<Verdict> ecdsa_trace(const Context& context, const Column& messages,
                                                      const Column& keys, const Column& signatures,
                                                      const Output& traces, const Monitor& monitor = {}) {
    const size_t n = messages.size();
    return detail::run_batch(secant_ecdsa_trace, monitor, context.handle(), n, messages.of(n, "messages"),
                             keys.of(n, "keys"), signatures.of(n, "signatures"), traces.of(n, "traces"));
}

[[nodiscard]] inline std::vector<Verdict> schnorr_trace(const Context& context, const Column& messages,
                                                        const Column& keys, const Column& signatures,
                                                        const Output& traces, const Monitor& monitor = {}) {
    const size_t n = messages.size();
    return detail::run_batch(secant_schnorr_trace, monitor, context.handle(), n, messages.of(n, "messages"),
                             keys.of(n, "keys"), signatures.of(n, "signatures"), traces.of(n, "traces"));
}

/// Valid items for benchmarks and tests, whose secrets are public.
struct ProofSamples {
    ProofSamples(const Context& context, secant_proof_sample kind, size_t of_count, uint64_t seed)
        : count(of_count), row_size(secant_proof_sample_size(kind)), bytes(detail::total_bytes(count, row_size)) {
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
