#include "secant/secp256k1.h"

#include "api/spread.hpp"

using namespace secant::api;
using namespace secant::secp256k1;
using secant::device::Column;
using secant::device::require_argument;

namespace {

template <class Batch>
void run_on(secant_context* context, Task task, const Batch& batch, const secant_monitor* monitor) {
    run(usable(context).secp256k1.runner(task, batch.count), batch, or_default(monitor));
}

}  // namespace

secant_status secant_ecdsa_verify(secant_context* context, size_t count, secant_column messages, secant_column keys,
                                  secant_column signatures, unsigned flags, secant_verdict* verdicts,
                                  const secant_monitor* monitor) {
    SPREAD_OVER_DEVICES(secant_ecdsa_verify, messages, keys, signatures, flags);
    return guarded_verdicts(verdicts, count, [&] {
        require_argument((flags & ~unsigned{SECANT_LOW_S | SECANT_DER | SECANT_LITTLE_ENDIAN}) == 0,
                         "an unknown flag is set");
        const bool der = (flags & SECANT_DER) != 0, little_endian = (flags & SECANT_LITTLE_ENDIAN) != 0;
        require_argument(!der || !little_endian, "DER is never little-endian");
        const EcdsaBatch batch{
            .count = count,
            .messages = {messages, count, "messages", {32}},
            .keys = {keys, count, "keys", {33, 65}},
            .signatures = der ? Column(signatures, count, "signatures") : Column(signatures, count, "signatures", {64}),
            .der = der,
            .reject_high_s = (flags & SECANT_LOW_S) != 0,
            .verdicts = verdicts,
            .little_endian = little_endian};
        run_on(context, Task::ecdsa, batch, monitor);
    });
}

secant_status secant_schnorr_verify(secant_context* context, size_t count, secant_column messages, secant_column keys,
                                    secant_column signatures, secant_verdict* verdicts, const secant_monitor* monitor) {
    SPREAD_OVER_DEVICES(secant_schnorr_verify, messages, keys, signatures);
    return guarded_verdicts(verdicts, count, [&] {
        const SchnorrBatch batch{.count = count,
                                 .messages = {messages, count, "messages"},
                                 .keys = {keys, count, "keys", {32}},
                                 .signatures = {signatures, count, "signatures", {64}},
                                 .verdicts = verdicts};
        usable(context).schnorr.verify(batch, or_default(monitor));
    });
}

secant_status secant_ecdsa_recover(secant_context* context, size_t count, secant_column messages,
                                   secant_column signatures, secant_column recovery_ids, unsigned flags,
                                   secant_output keys, secant_output addresses, secant_verdict* verdicts,
                                   const secant_monitor* monitor) {
    SPREAD_OVER_DEVICES(secant_ecdsa_recover, messages, signatures, recovery_ids, flags, keys, addresses);
    return guarded_verdicts(verdicts, count, [&] {
        require_argument((flags & ~unsigned{SECANT_LOW_S}) == 0, "recovery takes no flag but SECANT_LOW_S");
        const RecoveryBatch batch{.count = count,
                                  .messages = {messages, count, "messages", {32}},
                                  .signatures = {signatures, count, "signatures", {64}},
                                  .recovery_ids = {recovery_ids, count, "recovery ids", {1}},
                                  .reject_high_s = flags != 0,
                                  .keys = {keys, count, "keys", {33, 65}},
                                  .addresses = {addresses, count, "addresses", {20}},
                                  .verdicts = verdicts};
        run_on(context, Task::recovery, batch, monitor);
    });
}

secant_status secant_ecdsa_samples(secant_context* context, size_t count, uint64_t seed, secant_output messages,
                                   secant_output keys, secant_output signatures) {
    return guarded([&] {
        const SampleBatch batch{count,
                                seed,
                                false,
                                {messages, count, "messages", {32}},
                                {keys, count, "keys", {33}},
                                {signatures, count, "signatures", {64, 65}}};
        run_on(context, Task::samples, batch, nullptr);
    });
}

secant_status secant_schnorr_samples(secant_context* context, size_t count, uint64_t seed, secant_output messages,
                                     secant_output keys, secant_output signatures) {
    return guarded([&] {
        const SampleBatch batch{count,
                                seed,
                                true,
                                {messages, count, "messages", {32}},
                                {keys, count, "keys", {32}},
                                {signatures, count, "signatures", {64}}};
        run_on(context, Task::samples, batch, nullptr);
    });
}
