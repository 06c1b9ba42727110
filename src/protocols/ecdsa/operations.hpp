// ECDSA: verification, key recovery and signing.
#pragma once

#include <boost/endian/conversion.hpp>

#include "device/declassify.hpp"
#include "protocols/ecdsa/der.hpp"
#include "protocols/ecdsa/sign.kernels.hpp"
#include "protocols/ecdsa/verify.kernels.hpp"
#include "protocols/secp256k1/columns.hpp"
#include "protocols/secp256k1/known_answers.hpp"
#include "secant/secp256k1.h"
// It needs the types of the kernel dialect.
#include "protocols/ecdsa/records.h"

namespace secant::secp256k1 {

constexpr runtime::Launch ecdsa_launch(std::string_view kernel, bool takes_public_data = false) {
    return {.module = &modules::ecdsa_verify,
            .kernel = kernel,
            .table = generator_table,
            .for_few = &modules::ecdsa_verify_few,
            .takes_public_data = takes_public_data};
}

inline bool read_ecdsa_signature(EcdsaRecord& record, const Field& field) {
    const unsigned flags = field.items.flags;
    record.reject_high_s = (flags & SECANT_LOW_S) != 0;
    if ((flags & SECANT_DER) != 0) return parse_lax_der(field.bytes, record.signature);
    if (!copy_exactly(record.signature, field.bytes)) return false;
    // r and s have four words each, whose order i ^ 3 reverses.
    for (size_t i = 0; (flags & SECANT_LITTLE_ENDIAN) != 0 && i < 8; ++i)
        boost::endian::store_big_u64(record.signature + 8 * (i ^ 3),
                                     boost::endian::load_little_u64(&field.bytes[8 * i]));
    return true;
}

constexpr Operation ecdsa_verification(unsigned flags, runtime::Sizes signature_sizes) {
    constexpr std::string_view signature = known::ecdsa_sample.substr(0, 128);
    return {.name = "ECDSA verification",
            .flags = flags,
            .inputs = {input<&EcdsaRecord::message>("messages"), key_input<&EcdsaRecord::key>("keys"),
                       input<EcdsaRecord>("signatures", signature_sizes,
                                          [](EcdsaRecord& record, const Field& field) {
                                              return read_ecdsa_signature(record, field);
                                          })},
            .layout = layout<EcdsaRecord>(signature_scratch_bytes),
            .launches = {ecdsa_launch(kernels::verify_ecdsa.name)},
            .known_flags = SECANT_LOW_S,
            .known_answers = {{{known::ecdsa_message, known::ecdsa_key, signature}, verdict_valid},
                              {{known::ecdsa_message, known::ecdsa_long_key, signature}, verdict_valid},
                              {{known::schnorr_message, known::ecdsa_long_key, signature}, verdict_invalid},
                              {{known::ecdsa_message, known::off_curve, signature}, verdict_malformed}}};
}

inline constexpr Operation ecdsa_verify = ecdsa_verification(SECANT_LOW_S | SECANT_LITTLE_ENDIAN, {64});
inline constexpr Operation ecdsa_verify_der = ecdsa_verification(SECANT_LOW_S | SECANT_DER, {});

inline void write_recovered_key(std::span<uint8_t> to, const uint8_t* x_and_y) {
    to[0] = static_cast<uint8_t>(to.size() == 65 ? 4 : 2 + x_and_y[63] % 2);
    runtime::copy_start(to.subspan(1), x_and_y);
}

inline constexpr Operation ecdsa_recover{
    .name = "ECDSA key recovery",
    .flags = SECANT_LOW_S,
    .inputs = {input<&RecoveryRecord::message>("messages"), input<&RecoveryRecord::signature>("signatures"),
               input<RecoveryRecord>("recovery_ids", {1},
                                     [](RecoveryRecord& record, const Field& field) {
                                         if (field.bytes.size() != 1) return false;
                                         const uint8_t id = field.bytes[0];
                                         record.recovery_id = id == 27 || id == 28 ? id - 27 : id;
                                         record.reject_high_s = field.items.flags != 0;
                                         record.wants_address = field.items.outputs[1].wanted();
                                         return record.recovery_id <= 3;
                                     })},
    .outputs = {output<&RecoveredRecord::key, write_recovered_key>("keys", {33, 65}),
                output<&RecoveredRecord::address>("addresses", {20})},
    .layout = layout<RecoveryRecord, RecoveredRecord>(signature_scratch_bytes),
    .launches = {ecdsa_launch(kernels::recover_keys.name)},
    .known_flags = SECANT_LOW_S,
    .known_answers = {{{known::ecdsa_message, known::ecdsa_sample.substr(0, 128), "01"},
                       verdict_valid,
                       {known::ecdsa_long_key, "4adac05585609c55812db3f94118472aed619049"}},
                      {{known::ecdsa_message, known::ecdsa_sample.substr(0, 128), "02"}, verdict_invalid}}};

/// The length of DER depends on the signature, which is public once it is given out.
inline void write_signature(std::span<uint8_t> to, const uint8_t* signature) {
    if (to.size() != SECANT_DER_BYTES) return runtime::copy_start(to, signature);
    device::declassify(signature, 64);
    write_der(std::span<const uint8_t, 64>(signature, 64), to.first<SECANT_DER_BYTES>());
}

constexpr Operation ecdsa_signing(bool verifies) {
    Operation operation{
        .name = "ECDSA signing",
        .inputs = {input<&EcdsaRequest::message>("messages"), input<&EcdsaRequest::secret>("secrets"),
                   input<EcdsaRequest>("aux", {0, 32},
                                       [](EcdsaRequest& request, const Field& field) {
                                           request.has_aux = !field.bytes.empty();
                                           return copy_or_zeros(request.aux, field.bytes);
                                       })},
        .outputs = {output<&SignatureRecord::signature, write_signature>("signatures", {64, 65, SECANT_DER_BYTES})},
        .secret = true,
        .verifies_results = verifies,
        .layout = layout<EcdsaRequest, SignatureRecord>(ecdsa_claim_bytes + (verifies ? signature_scratch_bytes : 0)),
        .launches = {{.module = &modules::ecdsa_sign,
                      .kernel = kernels::sign_ecdsa.name,
                      .table = secret_generator_table,
                      .option = uint32_t{verifies}}},
        .known_answers = {
            {{known::message, known::secret, ""},
             verdict_valid,
             {"2f43daad19f64dd114d55c1488e4ecaee1ce79183008e21e663e24dc882c9b9d23d0f4e9f63ac43404625b43dbd8df77a774"
              "b9e9f33e0d8ff569f6b6b5014e3801"}},
            {{known::message, known::zero, ""}, verdict_malformed}}};
    if (verifies) operation.launches.push_back(ecdsa_launch(kernels::check_ecdsa_signatures.name, true));
    return operation;
}

inline constexpr Operation ecdsa_sign = ecdsa_signing(true);
inline constexpr Operation ecdsa_sign_unverified = ecdsa_signing(false);

}  // namespace secant::secp256k1
