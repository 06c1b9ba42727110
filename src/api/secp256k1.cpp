#include "secant/secp256k1.h"

#include "api/context.hpp"
#include "protocols/ecdsa/operations.hpp"
#include "protocols/samples/operations.hpp"
#include "protocols/schnorr/operations.hpp"

using namespace secant::api;
using namespace secant::secp256k1;

secant_status secant_ecdsa_verify(secant_context* context, size_t count, secant_column messages, secant_column keys,
                                  secant_column signatures, unsigned flags, secant_verdict* verdicts,
                                  const secant_monitor* monitor) {
    return call(context, (flags & SECANT_DER) != 0 ? ecdsa_verify_der : ecdsa_verify, count,
                {messages, keys, signatures}, {}, flags, verdicts, monitor);
}

secant_status secant_schnorr_verify(secant_context* context, size_t count, secant_column messages, secant_column keys,
                                    secant_column signatures, secant_verdict* verdicts, const secant_monitor* monitor) {
    return call(context, schnorr_verify, count, {messages, keys, signatures}, {}, 0, verdicts, monitor);
}

secant_status secant_ecdsa_recover(secant_context* context, size_t count, secant_column messages,
                                   secant_column signatures, secant_column recovery_ids, unsigned flags,
                                   secant_output keys, secant_output addresses, secant_verdict* verdicts,
                                   const secant_monitor* monitor) {
    return call(context, ecdsa_recover, count, {messages, signatures, recovery_ids}, {keys, addresses}, flags, verdicts,
                monitor);
}

secant_status secant_ecdsa_samples(secant_context* context, size_t count, uint64_t seed, secant_output messages,
                                   secant_output keys, secant_output signatures) {
    return call(context, ecdsa_samples, count, {column_of(&seed)}, {messages, keys, signatures}, 0, nullptr, nullptr);
}

secant_status secant_schnorr_samples(secant_context* context, size_t count, uint64_t seed, secant_output messages,
                                     secant_output keys, secant_output signatures) {
    return call(context, schnorr_samples, count, {column_of(&seed)}, {messages, keys, signatures}, 0, nullptr, nullptr);
}
