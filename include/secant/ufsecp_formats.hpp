// Proofs in the formats of UltrafastSecp256k1. All are public; ufsecp_formats.h gives the rules.
#pragma once

#include "secant/proofs.hpp"
#include "secant/ufsecp_formats.h"

namespace secant::ufsecp {

[[nodiscard]] inline std::vector<Verdict> knowledge_verify(const Context& context, const Column& messages,
                                                           const Column& keys, const Column& proofs,
                                                           const Monitor& monitor = {}) {
    const size_t n = messages.size();
    return detail::run_batch(secant_ufsecp_knowledge_verify, monitor, context.handle(), n, messages.of(n, "messages"),
                             keys.of(n, "keys"), proofs.of(n, "proofs"));
}

[[nodiscard]] inline std::vector<Verdict> dleq_verify(const Context& context, const Column& g, const Column& a,
                                                      const Column& b, const Column& c, const Column& proofs,
                                                      const Monitor& monitor = {}) {
    const size_t n = g.size();
    return detail::run_batch(secant_ufsecp_dleq_verify, monitor, context.handle(), n, g.of(n, "g"), a.of(n, "a"),
                             b.of(n, "b"), c.of(n, "c"), proofs.of(n, "proofs"));
}

struct FrostPartials {
    Column hiding_commitments, binding_commitments, public_keys, shares;
    Column binding_factors, key_factors, negate_nonces, negate_keys;
};

[[nodiscard]] inline std::vector<Verdict> frost_verify(const Context& context, const FrostPartials& partials,
                                                       const Monitor& monitor = {}) {
    const size_t n = partials.shares.size();
    const secant_ufsecp_frost_partials columns{n,
                                               partials.hiding_commitments.of(n, "hiding_commitments"),
                                               partials.binding_commitments.of(n, "binding_commitments"),
                                               partials.public_keys.of(n, "public_keys"),
                                               partials.shares.of(n, "shares"),
                                               partials.binding_factors.of(n, "binding_factors"),
                                               partials.key_factors.of(n, "key_factors"),
                                               partials.negate_nonces.of(n, "negate_nonces"),
                                               partials.negate_keys.of(n, "negate_keys")};
    return detail::with_verdicts(n, monitor, [&](secant_verdict* verdicts, const secant_monitor* c_monitor) {
        return secant_ufsecp_frost_verify(context.handle(), &columns, verdicts, c_monitor);
    });
}

}  // namespace secant::ufsecp
