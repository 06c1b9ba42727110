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
    return detail::run_batch(secant_public_keys, monitor, context.handle(), n, secrets.of(n, "secrets"),
                             options.reduce ? unsigned{SECANT_REDUCE_SECRETS} : 0U, keys.of(n, "keys"));
}

/// What ecdsa_sign writes for a signature in DER.
using PaddedDer = Bytes<SECANT_DER_BYTES>;

/// The signature without the zeros after it. Empty for an item that was not valid.
[[nodiscard]] inline std::span<const uint8_t> trim_der(const PaddedDer& padded) {
    return std::span(padded).first(padded[0] == 0 ? 0 : std::min<size_t>(padded[1] + 2, padded.size()));
}

namespace detail {

inline std::vector<Verdict> sign_with(decltype(secant_ecdsa_sign) call, const Context& context, const Column& messages,
                                      const Column& secrets, const Output& signatures, const std::optional<Column>& aux,
                                      const Monitor& monitor) {
    const size_t n = messages.size();
    return run_batch(call, monitor, context.handle(), n, messages.of(n, "messages"), secrets.of(n, "secrets"),
                     aux ? aux->of(n, "aux") : secant_column{}, signatures.of(n, "signatures"));
}

}  // namespace detail

/// Each signature is verified before it is given out, here and in schnorr_sign.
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

/// The same two without that verification, for callers who verify elsewhere or trust their device.
[[nodiscard]] inline std::vector<Verdict> ecdsa_sign_unverified(const Context& context, const Column& messages,
                                                                const Column& secrets, const Output& signatures,
                                                                const std::optional<Column>& aux = {},
                                                                const Monitor& monitor = {}) {
    return detail::sign_with(secant_ecdsa_sign_unverified, context, messages, secrets, signatures, aux, monitor);
}

[[nodiscard]] inline std::vector<Verdict> schnorr_sign_unverified(const Context& context, const Column& messages,
                                                                  const Column& secrets, const Output& signatures,
                                                                  const std::optional<Column>& aux = {},
                                                                  const Monitor& monitor = {}) {
    return detail::sign_with(secant_schnorr_sign_unverified, context, messages, secrets, signatures, aux, monitor);
}

[[nodiscard]] inline std::vector<Verdict> ecdh(const Context& context, const Column& secrets, const Column& keys,
                                               const Output& hashes, const Output& points = {},
                                               const Monitor& monitor = {}) {
    const size_t n = secrets.size();
    return detail::run_batch(secant_ecdh, monitor, context.handle(), n, secrets.of(n, "secrets"), keys.of(n, "keys"),
                             hashes.of(n, "hashes"), points.of(n, "points"));
}

[[nodiscard]] inline std::vector<Verdict> bip32_derive_private(
    const Context& context, const Column& secrets, const Column& chain_codes, std::span<const uint32_t> indices,
    const Output& child_secrets, const Output& child_chain_codes = {}, const Monitor& monitor = {}) {
    const size_t n = indices.size();
    return detail::run_batch(secant_bip32_derive_private, monitor, context.handle(), n, secrets.of(n, "secrets"),
                             chain_codes.of(n, "chain_codes"), indices.data(), child_secrets.of(n, "child_secrets"),
                             child_chain_codes.of(n, "child_chain_codes"));
}

[[nodiscard]] inline std::vector<Verdict> bip32_derive_public(
    const Context& context, const Column& keys, const Column& chain_codes, std::span<const uint32_t> indices,
    const Output& child_keys, const Output& child_chain_codes = {}, const Monitor& monitor = {}) {
    const size_t n = indices.size();
    return detail::run_batch(secant_bip32_derive_public, monitor, context.handle(), n, keys.of(n, "keys"),
                             chain_codes.of(n, "chain_codes"), indices.data(), child_keys.of(n, "child_keys"),
                             child_chain_codes.of(n, "child_chain_codes"));
}

[[nodiscard]] inline std::vector<Verdict> bip32_children_private(
    const Context& context, std::span<const uint8_t, 32> secret, std::span<const uint8_t, 32> chain_code,
    std::span<const uint32_t> indices, const Output& child_secrets, const Output& child_chain_codes = {},
    const Monitor& monitor = {}) {
    const size_t n = indices.size();
    return detail::run_batch(secant_bip32_children_private, monitor, context.handle(), n, secret.data(),
                             chain_code.data(), indices.data(), child_secrets.of(n, "child_secrets"),
                             child_chain_codes.of(n, "child_chain_codes"));
}

[[nodiscard]] inline std::vector<Verdict> bip32_children_public(const Context& context, std::span<const uint8_t> key,
                                                                std::span<const uint8_t, 32> chain_code,
                                                                std::span<const uint32_t> indices,
                                                                const Output& child_keys,
                                                                const Output& child_chain_codes = {},
                                                                const Monitor& monitor = {}) {
    const size_t n = indices.size();
    return detail::run_batch(secant_bip32_children_public, monitor, context.handle(), n,
                             secant_bytes{key.data(), key.size()}, chain_code.data(), indices.data(),
                             child_keys.of(n, "child_keys"), child_chain_codes.of(n, "child_chain_codes"));
}

struct TweakOptions {
    bool x_only = false;  ///< SECANT_X_ONLY

    [[nodiscard]] unsigned flags() const { return x_only ? unsigned{SECANT_X_ONLY} : 0U; }
};

[[nodiscard]] inline std::vector<Verdict> tweak_public_keys(const Context& context, const Column& keys,
                                                            const Column& tweaks, const Output& tweaked_keys,
                                                            TweakOptions options = {}, const Monitor& monitor = {}) {
    const size_t n = keys.size();
    return detail::run_batch(secant_tweak_public_keys, monitor, context.handle(), n, keys.of(n, "keys"),
                             tweaks.of(n, "tweaks"), options.flags(), tweaked_keys.of(n, "tweaked_keys"));
}

[[nodiscard]] inline std::vector<Verdict> tweak_secret_keys(const Context& context, const Column& secrets,
                                                            const Column& tweaks, const Output& tweaked_secrets,
                                                            TweakOptions options = {}, const Monitor& monitor = {}) {
    const size_t n = secrets.size();
    return detail::run_batch(secant_tweak_secret_keys, monitor, context.handle(), n, secrets.of(n, "secrets"),
                             tweaks.of(n, "tweaks"), options.flags(), tweaked_secrets.of(n, "tweaked_secrets"));
}

/// Without Merkle roots no key has a script tree, as in BIP-86, here and in taproot_secret_keys.
[[nodiscard]] inline std::vector<Verdict> taproot_public_keys(const Context& context, const Column& keys,
                                                              const std::optional<Column>& merkle_roots,
                                                              const Output& tweaked_keys, const Monitor& monitor = {}) {
    const size_t n = keys.size();
    return detail::run_batch(secant_taproot_public_keys, monitor, context.handle(), n, keys.of(n, "keys"),
                             merkle_roots ? merkle_roots->of(n, "merkle_roots") : secant_column{},
                             tweaked_keys.of(n, "tweaked_keys"));
}

[[nodiscard]] inline std::vector<Verdict> taproot_secret_keys(const Context& context, const Column& secrets,
                                                              const std::optional<Column>& merkle_roots,
                                                              const Output& tweaked_secrets,
                                                              const Monitor& monitor = {}) {
    const size_t n = secrets.size();
    return detail::run_batch(secant_taproot_secret_keys, monitor, context.handle(), n, secrets.of(n, "secrets"),
                             merkle_roots ? merkle_roots->of(n, "merkle_roots") : secant_column{},
                             tweaked_secrets.of(n, "tweaked_secrets"));
}

}  // namespace secant
