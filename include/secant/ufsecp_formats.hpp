// Proofs in the formats of UltrafastSecp256k1. All are public; ufsecp_formats.h gives the rules, and two warnings.
#pragma once

#include "secant/proofs.hpp"
#include "secant/ufsecp_formats.h"

namespace secant::ufsecp {

[[nodiscard]] inline std::vector<Verdict> knowledge_verify(const Context& context, const Column& messages,
                                                           const Column& keys, const Column& proofs,
                                                           const Monitor& monitor = {}) {
    return detail::judged_columns(secant_ufsecp_knowledge_verify, context, monitor, messages, keys, proofs);
}

[[nodiscard]] inline std::vector<Verdict> dleq_verify(const Context& context, const Column& g, const Column& a,
                                                      const Column& b, const Column& c, const Column& proofs,
                                                      const Monitor& monitor = {}) {
    return detail::judged_columns(secant_ufsecp_dleq_verify, context, monitor, g, a, b, c, proofs);
}

struct FrostPartials {
    Column hiding_commitments, binding_commitments, public_keys, shares;
    Column binding_factors, key_factors, negate_nonces, negate_keys;
};

[[nodiscard]] inline std::vector<Verdict> frost_verify(const Context& context, const FrostPartials& partials,
                                                       const Monitor& monitor = {}) {
    const size_t n = partials.shares.size();
    const secant_ufsecp_frost_partials columns{n,
                                               partials.hiding_commitments.of(n),
                                               partials.binding_commitments.of(n),
                                               partials.public_keys.of(n),
                                               partials.shares.of(n),
                                               partials.binding_factors.of(n),
                                               partials.key_factors.of(n),
                                               partials.negate_nonces.of(n),
                                               partials.negate_keys.of(n)};
    return detail::judged(n, monitor, [&](secant_verdict* verdicts, const secant_monitor* plain) {
        return secant_ufsecp_frost_verify(context.handle(), &columns, verdicts, plain);
    });
}

/// This proves no range.
[[nodiscard]] inline std::vector<Verdict> polynomial_check(const Context& context, const Column& commitments,
                                                           const Column& proofs,
                                                           std::span<const uint8_t> value_generator,
                                                           const Monitor& monitor = {}) {
    const size_t n = commitments.size();
    return detail::judged(n, monitor, [&](secant_verdict* verdicts, const secant_monitor* plain) {
        return secant_ufsecp_polynomial_check(context.handle(), n, commitments.of(n), proofs.of(n),
                                              {value_generator.data(), value_generator.size()}, verdicts, plain);
    });
}

/// Complete, but for a format whose soundness is unproven: do not guard value with it.
[[nodiscard]] inline std::vector<Verdict> range_verify(const Context& context, const Column& commitments,
                                                       const Column& proofs, const Monitor& monitor = {}) {
    return detail::judged_columns(secant_ufsecp_range_verify, context, monitor, commitments, proofs);
}

}  // namespace secant::ufsecp
