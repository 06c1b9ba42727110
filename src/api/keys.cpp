#include "secant/keys.h"

#include "api/spread.hpp"

using namespace secant::api;
using namespace secant::secp256k1::keys;
using secant::device::Column;
using secant::device::Output;
using secant::device::require_argument;

namespace {

secant::secp256k1::Runner runner(secant_context* context, Task task) { return usable(context).keys.runner(task); }

Column secret_column(const secant_column& secrets, size_t count) { return {secrets, count, "secrets", {32}}; }
Column key_column(const secant_column& keys, size_t count) { return {keys, count, "keys", {33, 65}}; }
Output key_output(const secant_output& keys, size_t count) { return {keys, count, "keys that go out", {32, 33, 65}}; }

secant_status derive(Task task, secant_context* context, size_t count, const secant_column& keys,
                     const secant_column& chain_codes, const uint32_t* indices, const secant_output& child_keys,
                     const secant_output& child_chain_codes, secant_verdict* verdicts, const secant_monitor* monitor) {
    return guarded_verdicts(verdicts, count, [&] {
        require_argument(indices != nullptr || count == 0, "the indices are null");
        const bool are_public = task == Task::derive_public;
        const DerivationBatch batch{
            .count = count,
            .are_public = are_public,
            .keys = are_public ? key_column(keys, count) : secret_column(keys, count),
            .chain_codes = {chain_codes, count, "chain codes", {32}},
            .indices = indices,
            .child_keys = are_public ? key_output(child_keys, count) : Output(child_keys, count, "child secrets", {32}),
            .child_chain_codes = {child_chain_codes, count, "child chain codes", {32}},
            .verdicts = verdicts};
        run(runner(context, task), batch, or_default(monitor));
    });
}

}  // namespace

secant_status secant_public_keys(secant_context* context, size_t count, secant_column secrets, unsigned flags,
                                 secant_output keys, secant_verdict* verdicts, const secant_monitor* monitor) {
    SPREAD_OVER_DEVICES(secant_public_keys, secrets, flags, keys);
    return guarded_verdicts(verdicts, count, [&] {
        require_argument((flags & ~unsigned{SECANT_REDUCE_SECRETS}) == 0, "the only flag is SECANT_REDUCE_SECRETS");
        const PublicKeyBatch batch{count, secret_column(secrets, count), flags != 0, key_output(keys, count), verdicts};
        run(runner(context, Task::public_keys), batch, or_default(monitor));
    });
}

secant_status secant_ecdsa_sign(secant_context* context, size_t count, secant_column messages, secant_column secrets,
                                secant_column aux, secant_output signatures, secant_verdict* verdicts,
                                const secant_monitor* monitor) {
    SPREAD_OVER_DEVICES(secant_ecdsa_sign, messages, secrets, aux, signatures);
    return guarded_verdicts(verdicts, count, [&] {
        const SigningBatch batch{.count = count,
                                 .messages = {messages, count, "messages", {32}},
                                 .secrets = secret_column(secrets, count),
                                 .aux = {aux, count, "aux", {0, 32}},
                                 .signatures = {signatures, count, "signatures", {64, 65}},
                                 .verdicts = verdicts};
        run_ecdsa(runner(context, Task::ecdsa), batch, or_default(monitor));
    });
}

secant_status secant_schnorr_sign(secant_context* context, size_t count, secant_column messages, secant_column secrets,
                                  secant_column aux, secant_output signatures, secant_verdict* verdicts,
                                  const secant_monitor* monitor) {
    SPREAD_OVER_DEVICES(secant_schnorr_sign, messages, secrets, aux, signatures);
    return guarded_verdicts(verdicts, count, [&] {
        const SigningBatch batch{.count = count,
                                 .messages = {messages, count, "messages"},
                                 .secrets = secret_column(secrets, count),
                                 .aux = {aux, count, "aux", {0, 32}},
                                 .signatures = {signatures, count, "signatures", {64}},
                                 .verdicts = verdicts};
        const Task task = batch.messages.longest(count) > short_message_bytes ? Task::schnorr_long : Task::schnorr;
        run_schnorr(runner(context, task), batch, or_default(monitor));
    });
}

secant_status secant_ecdh(secant_context* context, size_t count, secant_column secrets, secant_column keys,
                          secant_output hashes, secant_output points, secant_verdict* verdicts,
                          const secant_monitor* monitor) {
    SPREAD_OVER_DEVICES(secant_ecdh, secrets, keys, hashes, points);
    return guarded_verdicts(verdicts, count, [&] {
        const EcdhBatch batch{.count = count,
                              .secrets = secret_column(secrets, count),
                              .keys = key_column(keys, count),
                              .hashes = {hashes, count, "hashes", {32}},
                              .points = key_output(points, count),
                              .verdicts = verdicts};
        run(runner(context, Task::ecdh), batch, or_default(monitor));
    });
}

secant_status secant_bip32_derive_private(secant_context* context, size_t count, secant_column secrets,
                                          secant_column chain_codes, const uint32_t* indices,
                                          secant_output child_secrets, secant_output child_chain_codes,
                                          secant_verdict* verdicts, const secant_monitor* monitor) {
    SPREAD_OVER_DEVICES(secant_bip32_derive_private, secrets, chain_codes, indices, child_secrets, child_chain_codes);
    return derive(Task::derive_private, context, count, secrets, chain_codes, indices, child_secrets, child_chain_codes,
                  verdicts, monitor);
}

secant_status secant_bip32_derive_public(secant_context* context, size_t count, secant_column keys,
                                         secant_column chain_codes, const uint32_t* indices, secant_output child_keys,
                                         secant_output child_chain_codes, secant_verdict* verdicts,
                                         const secant_monitor* monitor) {
    SPREAD_OVER_DEVICES(secant_bip32_derive_public, keys, chain_codes, indices, child_keys, child_chain_codes);
    return derive(Task::derive_public, context, count, keys, chain_codes, indices, child_keys, child_chain_codes,
                  verdicts, monitor);
}
