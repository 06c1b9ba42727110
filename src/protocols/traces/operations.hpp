// Verification with its intermediate values.
#pragma once

#include "protocols/secp256k1/columns.hpp"
#include "protocols/secp256k1/known_answers.hpp"
#include "protocols/traces/traces.kernels.hpp"
// It needs the types of the kernel dialect.
#include "protocols/traces/records.h"

namespace secant::secp256k1 {

/// `known_trace` is that of a signature by point A. It has the signature after the message.
template <class Trace>
constexpr Operation tracing(const char* name, runtime::InputColumn keys, std::string_view kernel,
                            std::string_view known_key, std::string_view known_trace) {
    const std::string_view signature = known_trace.substr(64, 128);
    return {.name = name,
            .inputs = {input<&SignedRecord::message>("messages"), keys, input<&SignedRecord::signature>("signatures")},
            .outputs = {output<&Trace::trace>("traces", {sizeof(Trace::trace)})},
            .gives_outputs_up_to = verdict_invalid,
            .layout = layout<SignedRecord, Trace>(term_bytes),
            .launches = {{.module = &modules::traces_traces, .kernel = kernel, .table = generator_table}},
            .known_answers = {{{known::number, known_key, signature}, verdict_valid, {known_trace}},
                              {{known::message, known_key, signature}, verdict_invalid}}};
}

inline constexpr Operation ecdsa_trace = tracing<EcdsaTrace>(
    "ECDSA traces", key_input<&SignedRecord::key>("keys"), kernels::trace_ecdsa.name, known::point_a,
    "62c66a7a5dd70c3146618063c344e531e6d4b59e379808443ce962b3abd63c5af1eec51d72d7203ac2c422dd163422a19cf7"
    "37e4ae51a43e32a1a1b7cea65f4359b5dd525de09869557b62a0cb7ff4e65f8f21f6e1f9335c1f63ecb6afbc8a651ecb763a"
    "2589f189fa66df754d4dc27aeb1ae6a23d3e88e536beb8f57852ef5c0fc748cd9d366016bb0fd6789240c6ff9e643cfd2606"
    "a6eb2e09065824bbf3405aa111411f541577c02dca2bccd42d7bf640acf3e8695d36c23e50e8697087079542498cb490dfd2"
    "5f098654e8df15adbed24ec06921560568b85747807d14e2bbc7e31db67fc3d7a45ab9c4da333b83ba573e82f6ccb4fd03a7"
    "51306906dc32f1eec51d72d7203ac2c422dd163422a19cf737e4ae51a43e32a1a1b7cea65f433cb2a00b8547908d0583f04d"
    "8217115b6fbc9241ce409e5da2c3cfae373395a9f1eec51d72d7203ac2c422dd163422a19cf737e4ae51a43e32a1a1b7cea6"
    "5f43");
inline constexpr Operation schnorr_trace = tracing<SchnorrTrace>(
    "BIP-340 traces", input<&SignedRecord::key, copy_x_only<65>>("keys", {32}), kernels::trace_schnorr.name,
    known::point_a.substr(2),
    "62c66a7a5dd70c3146618063c344e531e6d4b59e379808443ce962b3abd63c5af1eec51d72d7203ac2c422dd163422a19cf7"
    "37e4ae51a43e32a1a1b7cea65f43cfcb448e1d6b75784a9f87003141c3602476863d5bef3b0ce90daedc7245e7c21ecb763a"
    "2589f189fa66df754d4dc27aeb1ae6a23d3e88e536beb8f57852ef5cc34d5ff47ab86f72fa7c0fb27de8eea490436dbe31bf"
    "61a25d3c3050c8cc66860fc748cd9d366016bb0fd6789240c6ff9e643cfd2606a6eb2e09065824bbf340b23d3fb8c5432dfd"
    "76cb5a926ef842fd475f6b4a69b2c14f1ce16c0115c2d810");

}  // namespace secant::secp256k1
