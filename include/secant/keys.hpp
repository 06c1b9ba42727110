// Batches of work with secp256k1 secret keys. Every operation is secret; keys.h gives the formats and rules.
#pragma once

#include <optional>

#include "secant/batch.hpp"
#include "secant/keys.h"

namespace secant {

struct PublicKeyOptions {
    bool reduce = false;  ///< SECANT_REDUCE_SECRETS
};

[[nodiscard]] inline std::vector<Verdict> public_keys(const Context& context, const Column& secrets, const Output& keys,
                                                      PublicKeyOptions options = {}, const Monitor& monitor = {}) {
    const size_t n = secrets.size();
    return detail::judged(n, monitor, [&](secant_verdict* verdicts, const secant_monitor* plain) {
        return secant_public_keys(context.handle(), n, secrets.of(n),
                                  options.reduce ? unsigned{SECANT_REDUCE_SECRETS} : 0U, keys.of(n), verdicts, plain);
    });
}

namespace detail {

inline std::vector<Verdict> sign_with(decltype(secant_ecdsa_sign) call, const Context& context, const Column& messages,
                                      const Column& secrets, const Output& signatures, const std::optional<Column>& aux,
                                      const Monitor& monitor) {
    const size_t n = messages.size();
    return judged(n, monitor, [&](secant_verdict* verdicts, const secant_monitor* plain) {
        return call(context.handle(), n, messages.of(n), secrets.of(n), aux ? aux->of(n) : secant_column{},
                    signatures.of(n), verdicts, plain);
    });
}

inline std::vector<Verdict> derive_with(decltype(secant_bip32_derive_public) call, const Context& context,
                                        const Column& keys, const Column& chain_codes,
                                        std::span<const uint32_t> indices, const Output& child_keys,
                                        const Output& child_chain_codes, const Monitor& monitor) {
    const size_t n = indices.size();
    return judged(n, monitor, [&](secant_verdict* verdicts, const secant_monitor* plain) {
        return call(context.handle(), n, keys.of(n), chain_codes.of(n), indices.data(), child_keys.of(n),
                    child_chain_codes.of(n), verdicts, plain);
    });
}

}  // namespace detail

[[nodiscard]] inline std::vector<Verdict> ecdsa_sign(const Context& context, const Column& messages,
                                                     const Column& secrets, const Output& signatures,
                                                     const std::optional<Column>& aux = {},
                                                     const Monitor& monitor = {}) {
    return detail::sign_with(secant_ecdsa_sign, context, messages, secrets, signatures, aux, monitor);
}

[[nodiscard]] inline std::vector<Verdict> schnorr_sign(const Context& context, const Column& messages,
                                                       const Column& secrets, const Output& signatures,
                                                       const std::optional<Column>& aux = {},
                                                       const Monitor& monitor = {}) {
    return detail::sign_with(secant_schnorr_sign, context, messages, secrets, signatures, aux, monitor);
}

[[nodiscard]] inline std::vector<Verdict> ecdh(const Context& context, const Column& secrets, const Column& keys,
                                               const Output& hashes, const Output& points = {},
                                               const Monitor& monitor = {}) {
    const size_t n = secrets.size();
    return detail::judged(n, monitor, [&](secant_verdict* verdicts, const secant_monitor* plain) {
        return secant_ecdh(context.handle(), n, secrets.of(n), keys.of(n), hashes.of(n), points.of(n), verdicts, plain);
    });
}

[[nodiscard]] inline std::vector<Verdict> bip32_derive_private(
    const Context& context, const Column& secrets, const Column& chain_codes, std::span<const uint32_t> indices,
    const Output& child_secrets, const Output& child_chain_codes = {}, const Monitor& monitor = {}) {
    return detail::derive_with(secant_bip32_derive_private, context, secrets, chain_codes, indices, child_secrets,
                               child_chain_codes, monitor);
}

[[nodiscard]] inline std::vector<Verdict> bip32_derive_public(
    const Context& context, const Column& keys, const Column& chain_codes, std::span<const uint32_t> indices,
    const Output& child_keys, const Output& child_chain_codes = {}, const Monitor& monitor = {}) {
    return detail::derive_with(secant_bip32_derive_public, context, keys, chain_codes, indices, child_keys,
                               child_chain_codes, monitor);
}

}  // namespace secant
