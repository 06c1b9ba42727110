// BIP-341's check of an output key.
#pragma once

#include "protocols/secp256k1/columns.hpp"
#include "protocols/secp256k1/known_answers.hpp"
#include "protocols/taproot/verify.kernels.hpp"
// It needs the types of the kernel dialect.
#include "protocols/taproot/records.h"

namespace secant::secp256k1 {

inline bool read_parity(uint8_t& to, Bytes parity) {
    to = parity.empty() ? uint8_t{parity_unchecked} : parity[0];
    return parity.empty() || (parity.size() == 1 && to <= 1);
}

/// `known_tweak` is what `tweaks` takes for the known answer.
constexpr Operation tweak_verification(runtime::InputColumn tweaks, std::string_view known_tweak) {
    constexpr std::string_view internal_key = known::point_a.substr(2),
                               output_key = "13df966607f123589dbfb357bfda9c78b18ec78fcd59aa2111f88d5d18c71ab6";
    return {.name = "Taproot verification",
            .inputs = {input<&TweakRecord::internal_key, copy_x_only<33>>("internal_keys", {32}), tweaks,
                       input<&TweakRecord::output_key>("output_keys"),
                       input<&TweakRecord::parity, read_parity>("parities", {0, 1})},
            .layout = layout<TweakRecord>(),
            .launches = {{.module = &modules::taproot_verify,
                          .kernel = kernels::verify_tweaks.name,
                          .table = generator_table}},
            .known_answers = {{{internal_key, known_tweak, output_key, "00"}, verdict_valid},
                              {{internal_key, known::zero, output_key, "00"}, verdict_invalid}}};
}

inline constexpr Operation taproot_verify =
    tweak_verification(input<TweakRecord>("merkle_roots", {0, 32},
                                          [](TweakRecord& record, const Field& field) {
                                              record.form = field.bytes.empty() ? tweak_without_root : tweak_with_root;
                                              return copy_or_zeros(record.tweak, field.bytes);
                                          }),
                       known::number);

inline constexpr Operation tweak_verify =
    tweak_verification(input<TweakRecord>("tweaks", {32},
                                          [](TweakRecord& record, const Field& field) {
                                              record.form = tweak_given;
                                              return copy_exactly(record.tweak, field.bytes);
                                          }),
                       "3e6ba8a4a232161396afb671bc50eb0b5d3f9a543b92a793a213d5c9f2ce5ce1");

}  // namespace secant::secp256k1
