// One step of BIP-32's derivation.
#pragma once

#include "protocols/bip32/derive.kernels.hpp"
#include "protocols/secp256k1/columns.hpp"
#include "protocols/secp256k1/known_answers.hpp"
// It needs the types of the kernel dialect.
#include "protocols/bip32/records.h"

namespace secant::secp256k1 {

inline bool copy_secret_parent(uint8_t (&to)[65], Bytes secret) {
    if (secret.size() == 32) std::ranges::copy(secret, to);
    return secret.size() == 32;
}

/// From a caller's little-endian number.
inline bool copy_index(uint8_t (&to)[4], Bytes index) {
    std::ranges::reverse_copy(index, to);
    return true;
}

/// The known answer is child 7 of `parent`.
constexpr Operation bip32_derivation(bool are_public, runtime::InputColumn parents, runtime::OutputColumn children,
                                     std::string_view parent, std::string_view child) {
    return {.name = "BIP-32 derivation",
            .inputs = {parents, input<&ExtendedKey::chain_code>("chain_codes"),
                       input<&ExtendedKey::index, copy_index>("indices", {4})},
            .outputs = {children, output<&ExtendedKey::chain_code>("child_chain_codes", {32})},
            .secret = true,
            .layout = layout<ExtendedKey, ExtendedKey>(sizeof(DerivationScratch)),
            .launches = {{.module = &modules::bip32_derive,
                          .kernel = kernels::derive_keys.name,
                          .table = secret_generator_table,
                          .option = uint32_t{are_public}}},
            .known_answers = {{{parent, known::message, "07000000"},
                               verdict_valid,
                               {child, "1e8da130de912ea853fd1cfd3c4e259c0d526022c65cfcd3adf9ba55e520f4f6"}},
                              {{known::zero, known::message, "07000000"}, verdict_malformed}}};
}

inline constexpr Operation bip32_derive_private =
    bip32_derivation(false, input<&ExtendedKey::key, copy_secret_parent>("secrets", {32}),
                     output<&ExtendedKey::key>("child_secrets", {32}), known::secret,
                     "0ba5c552d64fe213ffc9a95a50986a167eaa160df3fed6aaa089ec4a43cc4944");
inline constexpr Operation bip32_derive_public =
    bip32_derivation(true, key_input<&ExtendedKey::key>("keys"), key_output<&ExtendedKey::key>("child_keys"),
                     known::public_key, "03a15eba86bf30383fdbb3a5b64a88f7336e8a56b8ddef6171a5facc86cbb8f92a");

}  // namespace secant::secp256k1
