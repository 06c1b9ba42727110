// BIP-340: verification and signing.
#pragma once

#include "hash/host.hpp"
#include "protocols/schnorr/batch_verification.hpp"
#include "protocols/schnorr/sign.kernels.hpp"
#include "protocols/schnorr/verify.kernels.hpp"
#include "protocols/secp256k1/columns.hpp"
#include "protocols/secp256k1/known_answers.hpp"
// These need the types of the kernel dialect.
#include "protocols/schnorr/challenge.h"
#include "protocols/schnorr/records.h"

namespace secant::secp256k1 {

constexpr runtime::Launch schnorr_launch(std::string_view kernel, std::optional<uint32_t> after_signing = {}) {
    return {.module = &modules::schnorr_verify,
            .kernel = kernel,
            .table = generator_table,
            .option = after_signing,
            .for_few = &modules::schnorr_verify_few,
            .takes_public_data = after_signing.has_value()};
}

inline bool read_schnorr_message(SchnorrRecord& record, const Field& field) {
    const Bytes message = field.bytes, key = field.items.inputs[1][field.index],
                signature = field.items.inputs[2][field.index];
    if (message.size() <= sizeof record.message) {
        record.form = schnorr_with_message;
        record.message_size = static_cast<uint8_t>(message.size());
        std::ranges::copy(message, record.message);
    } else if (key.size() == sizeof record.key && signature.size() == sizeof record.signature) {
        record.form = schnorr_with_challenge;
        sha256_store(record.message, bip340_challenge(signature.data(), key.data(), message.data(), message.size()));
    }
    return true;
}

inline constexpr Operation schnorr_verify{
    .name = "BIP-340 verification",
    .inputs = {input<SchnorrRecord>(
                   "messages", {},
                   [](SchnorrRecord& record, const Field& field) { return read_schnorr_message(record, field); }),
               input<&SchnorrRecord::key>("keys"), input<&SchnorrRecord::signature>("signatures")},
    .layout = layout<SchnorrRecord>(signature_scratch_bytes),
    .launches = {schnorr_launch(kernels::verify_schnorr.name)},
    .strategy = verify_schnorr_in_batches,
    .known_answers = {{{known::schnorr_message, known::schnorr_key, known::schnorr_sample}, verdict_valid},
                      {{known::schnorr_message, known::off_curve.substr(2), known::schnorr_sample}, verdict_malformed},
                      {{known::ecdsa_message, known::schnorr_key, known::schnorr_sample}, verdict_invalid}}};

/// The space for a message in the records of signing. Most batches need only the first.
constexpr size_t short_message_bytes = 32, long_message_bytes = 1024;

template <size_t Longest>
struct SchnorrRequestFor : SchnorrRequest {
    uint8_t message[Longest];
};

template <size_t Longest>
constexpr Operation schnorr_signing(bool verifies, void (*strategy)(runtime::Execution&, const Items&) = nullptr) {
    using Request = SchnorrRequestFor<Longest>;
    Operation operation{
        .name = "BIP-340 signing",
        .inputs = {input<Request>("messages", {},
                                  [](Request& request, const Field& field) {
                                      if (field.bytes.size() > Longest) return false;
                                      request.message_size = static_cast<uint32_t>(field.bytes.size());
                                      std::ranges::copy(field.bytes, request.message);
                                      return true;
                                  }),
                   input<Request>(
                       "secrets", {32},
                       [](Request& request, const Field& field) { return copy_exactly(request.secret, field.bytes); }),
                   input<Request>(
                       "aux", {0, 32},
                       [](Request& request, const Field& field) { return copy_or_zeros(request.aux, field.bytes); })},
        .outputs = {output<&SignatureRecord::signature>("signatures", {64})},
        .secret = true,
        .verifies_results = verifies,
        .layout = layout<Request, SignatureRecord>(signer_key_bytes + (verifies ? signature_scratch_bytes : 0)),
        .launches = {{.module = &modules::schnorr_sign,
                      .kernel = kernels::sign_schnorr.name,
                      .table = secret_generator_table,
                      .option = sizeof(Request)}},
        .strategy = strategy,
        .known_answers = {
            {{known::message, known::secret, known::message},
             verdict_valid,
             {"0ffeb38c16eb83e8a4493f0595bbcd7ddebd1dad2d76f2459e6f80417c104a5bb23b6bcc425004eae813eb6d47d8f768e59d"
              "80e6af07bd9518cf4be526ad3122"}},
            {{known::message, known::zero, known::message}, verdict_malformed}}};
    if (verifies) operation.launches.push_back(schnorr_launch(kernels::check_schnorr_signatures.name, sizeof(Request)));
    return operation;
}

template <bool Verifies>
void sign_schnorr_by_length(runtime::Execution& execution, const Items& items) {
    static constexpr Operation of_short = schnorr_signing<short_message_bytes>(Verifies),
                               of_long = schnorr_signing<long_message_bytes>(Verifies);
    if (items.count == 0) run(execution, of_long, items);
    run(execution, items.inputs[0].longest(items.count) > short_message_bytes ? of_long : of_short, items);
}

inline constexpr Operation schnorr_sign = schnorr_signing<long_message_bytes>(true, sign_schnorr_by_length<true>);
inline constexpr Operation schnorr_sign_unverified =
    schnorr_signing<long_message_bytes>(false, sign_schnorr_by_length<false>);

}  // namespace secant::secp256k1
