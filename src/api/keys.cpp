#include "secant/keys.h"

#include "api/context.hpp"
#include "protocols/bip32/operations.hpp"
#include "protocols/ecdsa/operations.hpp"
#include "protocols/keys/operations.hpp"
#include "protocols/schnorr/operations.hpp"

using namespace secant::api;
using namespace secant::secp256k1;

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
