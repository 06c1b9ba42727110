#include "secant/keys.h"

#include "api/context.hpp"
#include "device/at_exit.hpp"
#include "device/wipe.hpp"
#include "protocols/bip32/operations.hpp"
#include "protocols/ecdsa/operations.hpp"
#include "protocols/keys/operations.hpp"
#include "protocols/schnorr/operations.hpp"
#include "protocols/tweaks/operations.hpp"

using namespace secant::api;
using namespace secant::secp256k1;

namespace {

/// Has `operation` write a BIP-32 parent's public key: zeros, if the parent is malformed. Without children it only
/// loads the kernel.
void prepare_parent(Devices& devices, const Operation& operation, size_t children,
                    std::initializer_list<secant_column> inputs, std::span<uint8_t> key) {
    secant_verdict verdict{};
    secant::runtime::call(devices, operation, std::min<size_t>(children, 1), inputs,
                          std::array{secant_output{key.data(), key.size(), 0}}, 0, &verdict, {});
}

}  // namespace

secant_status secant_public_keys(secant_context* context, size_t count, secant_column secrets, unsigned flags,
                                 secant_output keys, secant_verdict* verdicts, const secant_monitor* monitor) {
    return call(context, public_keys, count, {secrets}, {keys}, flags, verdicts, monitor);
}

secant_status secant_ecdsa_sign(secant_context* context, size_t count, secant_column messages, secant_column secrets,
                                secant_column aux, secant_output signatures, secant_verdict* verdicts,
                                const secant_monitor* monitor) {
    return call(context, ecdsa_sign, count, {messages, secrets, aux}, {signatures}, 0, verdicts, monitor);
}

secant_status secant_schnorr_sign(secant_context* context, size_t count, secant_column messages, secant_column secrets,
                                  secant_column aux, secant_output signatures, secant_verdict* verdicts,
                                  const secant_monitor* monitor) {
    return call(context, schnorr_sign, count, {messages, secrets, aux}, {signatures}, 0, verdicts, monitor);
}

secant_status secant_ecdsa_sign_unverified(secant_context* context, size_t count, secant_column messages,
                                           secant_column secrets, secant_column aux, secant_output signatures,
                                           secant_verdict* verdicts, const secant_monitor* monitor) {
    return call(context, ecdsa_sign_unverified, count, {messages, secrets, aux}, {signatures}, 0, verdicts, monitor);
}

secant_status secant_schnorr_sign_unverified(secant_context* context, size_t count, secant_column messages,
                                             secant_column secrets, secant_column aux, secant_output signatures,
                                             secant_verdict* verdicts, const secant_monitor* monitor) {
    return call(context, schnorr_sign_unverified, count, {messages, secrets, aux}, {signatures}, 0, verdicts, monitor);
}

secant_status secant_ecdh(secant_context* context, size_t count, secant_column secrets, secant_column keys,
                          secant_output hashes, secant_output points, secant_verdict* verdicts,
                          const secant_monitor* monitor) {
    return call(context, ecdh, count, {secrets, keys}, {hashes, points}, 0, verdicts, monitor);
}

secant_status secant_bip32_derive_private(secant_context* context, size_t count, secant_column secrets,
                                          secant_column chain_codes, const uint32_t* indices,
                                          secant_output child_secrets, secant_output child_chain_codes,
                                          secant_verdict* verdicts, const secant_monitor* monitor) {
    return call(context, bip32_derive_private, count, {secrets, chain_codes, column_of(indices)},
                {child_secrets, child_chain_codes}, 0, verdicts, monitor);
}

secant_status secant_bip32_derive_public(secant_context* context, size_t count, secant_column keys,
                                         secant_column chain_codes, const uint32_t* indices, secant_output child_keys,
                                         secant_output child_chain_codes, secant_verdict* verdicts,
                                         const secant_monitor* monitor) {
    return call(context, bip32_derive_public, count, {keys, chain_codes, column_of(indices)},
                {child_keys, child_chain_codes}, 0, verdicts, monitor);
}

secant_status secant_bip32_children_private(secant_context* context, size_t count, const uint8_t secret[32],
                                            const uint8_t chain_code[32], const uint32_t* indices,
                                            secant_output child_secrets, secant_output child_chain_codes,
                                            secant_verdict* verdicts, const secant_monitor* monitor) {
    return guarded_verdicts(verdicts, count, [&] {
        Devices& devices = devices_of(context);
        const secant_column parent{&required(secret, "secret"), 32, 0, nullptr};
        std::array<uint8_t, 33> key{};
        const secant::device::AtExit wipe([&] { secant::device::wipe(key); });
        prepare_parent(devices, public_keys, count, {parent}, key);
        const std::array inputs{parent, secant_column{chain_code, 32, 0, nullptr}, column_of(indices), column_of(&key)};
        secant::runtime::call(devices, bip32_children_private, count, inputs,
                              std::array{child_secrets, child_chain_codes}, 0, verdicts, or_default(monitor));
    });
}

secant_status secant_bip32_children_public(secant_context* context, size_t count, secant_bytes key,
                                           const uint8_t chain_code[32], const uint32_t* indices,
                                           secant_output child_keys, secant_output child_chain_codes,
                                           secant_verdict* verdicts, const secant_monitor* monitor) {
    return guarded_verdicts(verdicts, count, [&] {
        Devices& devices = devices_of(context);
        require(key.size == 33 || key.size == 65, "`key` must have 33 or 65 bytes, not {}", key.size);
        // A tweak of 0 decompresses it.
        constexpr std::array<uint8_t, 32> zero{};
        std::array<uint8_t, 65> point{};
        prepare_parent(devices, tweak_public_keys, count,
                       {{&required(key.data, "key"), key.size, 0, nullptr}, column_of(&zero)}, point);
        const std::array inputs{column_of(&point), secant_column{chain_code, 32, 0, nullptr}, column_of(indices)};
        secant::runtime::call(devices, bip32_children_public, count, inputs, std::array{child_keys, child_chain_codes},
                              0, verdicts, or_default(monitor));
    });
}

secant_status secant_tweak_public_keys(secant_context* context, size_t count, secant_column keys, secant_column tweaks,
                                       unsigned flags, secant_output tweaked_keys, secant_verdict* verdicts,
                                       const secant_monitor* monitor) {
    return call(context, tweak_public_keys, count, {keys, tweaks}, {tweaked_keys}, flags, verdicts, monitor);
}

secant_status secant_tweak_secret_keys(secant_context* context, size_t count, secant_column secrets,
                                       secant_column tweaks, unsigned flags, secant_output tweaked_secrets,
                                       secant_verdict* verdicts, const secant_monitor* monitor) {
    return call(context, tweak_secret_keys, count, {secrets, tweaks}, {tweaked_secrets}, flags, verdicts, monitor);
}

secant_status secant_taproot_public_keys(secant_context* context, size_t count, secant_column keys,
                                         secant_column merkle_roots, secant_output tweaked_keys,
                                         secant_verdict* verdicts, const secant_monitor* monitor) {
    return call(context, taproot_public_keys, count, {keys, merkle_roots}, {tweaked_keys}, 0, verdicts, monitor);
}

secant_status secant_taproot_secret_keys(secant_context* context, size_t count, secant_column secrets,
                                         secant_column merkle_roots, secant_output tweaked_secrets,
                                         secant_verdict* verdicts, const secant_monitor* monitor) {
    return call(context, taproot_secret_keys, count, {secrets, merkle_roots}, {tweaked_secrets}, 0, verdicts, monitor);
}
