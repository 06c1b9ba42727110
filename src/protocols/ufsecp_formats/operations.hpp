// UltrafastSecp256k1's proofs of knowledge, and its FROST shares.
#pragma once

#include "protocols/secp256k1/columns.hpp"
#include "protocols/secp256k1/known_answers.hpp"
#include "protocols/ufsecp_formats/verify.kernels.hpp"
// It needs the types of the kernel dialect.
#include "protocols/ufsecp_formats/records.h"

namespace secant::secp256k1 {

inline constexpr Operation ufsecp_knowledge_verify{
    .name = "verification of proofs of knowledge",
    .inputs = {input<&SignedRecord::message>("messages"), key_input<&SignedRecord::key>("keys"),
               input<&SignedRecord::signature>("proofs")},
    .layout = layout<SignedRecord>(term_bytes),
    .launches = {{.module = &modules::ufsecp_formats_verify,
                  .kernel = kernels::verify_knowledge.name,
                  .table = generator_table}},
    .known_answers = {
        {{known::number, known::point_a,
          "f1eec51d72d7203ac2c422dd163422a19cf737e4ae51a43e32a1a1b7cea65f437b6ac8163e2724d9fe9fd8b137127ed1ae00"
          "7d92052d2e2107cb7efda6e685a9"},
         verdict_valid},
        {{known::number, known::point_a, known::schnorr_sample}, verdict_invalid}}};

inline bool read_sign(uint8_t& to, Bytes sign) {
    if (sign.size() == 1) to = sign[0];
    return sign.size() == 1;
}

constexpr runtime::KnownAnswer known_frost_partial(std::string_view negate_key, uint8_t verdict) {
    return {{known::point_a, known::point_b, known::point_c,
             "c9e000649bfa6a3b400e151dc9a3199a663c0efba6138e7541346fd32a02cb68", known::number, known::number, "01",
             negate_key},
            verdict};
}

inline constexpr Operation ufsecp_frost_verify{
    .name = "verification of FROST partial signatures",
    .inputs = {input<&FrostPartialRecord::hiding, copy_compressed>("hiding_commitments", {33}),
               input<&FrostPartialRecord::binding, copy_compressed>("binding_commitments", {33}),
               input<&FrostPartialRecord::key, copy_compressed>("public_keys", {33}),
               input<&FrostPartialRecord::share>("shares"),
               input<&FrostPartialRecord::binding_factor>("binding_factors"),
               input<&FrostPartialRecord::key_factor>("key_factors"),
               input<&FrostPartialRecord::negate_nonce, read_sign>("negate_nonces", {1}),
               input<&FrostPartialRecord::negate_key, read_sign>("negate_keys", {1})},
    .layout = layout<FrostPartialRecord>(size_t{2} * term_bytes),
    .launches = {{.module = &modules::ufsecp_formats_verify,
                  .kernel = kernels::verify_frost_partials.name,
                  .table = generator_table}},
    .known_answers = {known_frost_partial("00", verdict_valid), known_frost_partial("01", verdict_invalid)}};

}  // namespace secant::secp256k1
