// Making and checking public keys, and ECDH.
#pragma once

#include "protocols/keys/public.kernels.hpp"
#include "protocols/keys/secret.kernels.hpp"
#include "protocols/secp256k1/columns.hpp"
#include "protocols/secp256k1/known_answers.hpp"
#include "secant/keys.h"
// It needs the types of the kernel dialect.
#include "protocols/keys/records.h"

namespace secant::secp256k1 {

inline constexpr Operation keys_validate{
    .name = "validation of keys",
    .inputs = {input<&PublicKeyRecord::key, copy_any_key>("keys", {32, 33, 65})},
    .layout = layout<PublicKeyRecord>(),
    .launches = {{.module = &modules::keys_public, .kernel = kernels::validate_keys.name}},
    .known_answers = {{{known::point_a}, verdict_valid}, {{known::off_curve}, verdict_malformed}}};

inline constexpr Operation public_keys{
    .name = "public keys",
    .flags = SECANT_REDUCE_SECRETS,
    .inputs = {input<KeyRecord>("secrets", {32},
                                [](KeyRecord& record, const Field& field) {
                                    record.reduces = field.items.flags != 0;
                                    return copy_exactly(record.secret, field.bytes);
                                })},
    .outputs = {key_output<&PointRecord::point>("keys")},
    .secret = true,
    .layout = layout<KeyRecord, PointRecord>(),
    .launches = {{.module = &modules::keys_secret,
                  .kernel = kernels::make_public_keys.name,
                  .table = secret_generator_table}},
    .known_answers = {{{known::secret}, verdict_valid, {known::public_key}}, {{known::zero}, verdict_malformed}}};

inline constexpr Operation ecdh{
    .name = "ECDH",
    .inputs = {input<&EcdhRequest::secret>("secrets"), key_input<&EcdhRequest::point>("keys")},
    .outputs = {output<&EcdhRecord::hash>("hashes", {32}), key_output<&EcdhRecord::point>("points")},
    .secret = true,
    .layout = layout<EcdhRequest, EcdhRecord>(signature_scratch_bytes),
    .launches = {{.module = &modules::keys_secret, .kernel = kernels::exchange_keys.name}},
    .known_answers = {{{known::secret, known::public_key},
                       verdict_valid,
                       {"c93dd2a37c98e0ef47f495c0ff84f0e2b7f4b2f5bf516b86fb281eb3dac62e8a",
                        "0239e9a4c3a86d637535547dec8416dd1e26a59b79c925070788b126cee244cf58"}},
                      {{known::zero, known::public_key}, verdict_malformed}}};

}  // namespace secant::secp256k1
