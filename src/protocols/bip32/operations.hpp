// One step of BIP-32's derivation.
#pragma once

#include "protocols/bip32/derive.kernels.hpp"
#include "protocols/secp256k1/columns.hpp"
#include "protocols/secp256k1/known_answers.hpp"
// It needs the types of the kernel dialect.
#include "protocols/bip32/records.h"

namespace secant::secp256k1 {

/// From a caller's little-endian number.
inline bool copy_index(uint8_t (&to)[4], Bytes index) {
    std::ranges::reverse_copy(index, to);
    return true;
}

inline bool copy_parents_key(uint8_t (&to)[65], Bytes key) {
    if (key.size() == 33) std::ranges::copy(key, to + 32);
    return key.size() == 33;
}

/// `form` is that of the parents. The known answer is child 7 of the known key.
constexpr Operation bip32_derivation(uint32_t form, runtime::InputColumn parents, runtime::InputColumn chain_codes) {
    const bool is_public = form == parent_public;
    Operation operation{.name = "BIP-32 derivation",
                        .inputs = {parents, chain_codes, input<&ExtendedKey::index, copy_index>("indices", {4})},
                        .outputs = {is_public ? key_output<&ExtendedKey::key>("child_keys")
                                              : output<&ExtendedKey::key>("child_secrets", {32}),
                                    output<&ExtendedKey::chain_code>("child_chain_codes", {32})},
                        .secret = true,
                        .layout = layout<ExtendedKey, ExtendedKey>(sizeof(DerivationScratch)),
                        .launches = {{.module = &modules::bip32_derive,
                                      .kernel = kernels::derive_keys.name,
                                      .table = secret_generator_table,
                                      .option = form}},
                        .known_answers = {}};
    runtime::KnownAnswer child{{is_public ? known::public_key : known::secret, known::message, "07000000"},
                               verdict_valid,
                               {is_public ? "03a15eba86bf30383fdbb3a5b64a88f7336e8a56b8ddef6171a5facc86cbb8f92a"
                                          : "0ba5c552d64fe213ffc9a95a50986a167eaa160df3fed6aaa089ec4a43cc4944",
                                "1e8da130de912ea853fd1cfd3c4e259c0d526022c65cfcd3adf9ba55e520f4f6"}};
    runtime::KnownAnswer orphan{{known::zero, known::message, "07000000"}, verdict_malformed};
    if (form == parent_pair) {
        operation.inputs.push_back(common(input<&ExtendedKey::key, copy_parents_key>("key", {33})));
        child.inputs.push_back(known::public_key);
        orphan.inputs.push_back(known::public_key);
    }
    operation.known_answers = {child, orphan};
    return operation;
}

inline constexpr Operation bip32_derive_private =
    bip32_derivation(parent_private, input<&ExtendedKey::key, copy_secret_key>("secrets", {32}),
                     input<&ExtendedKey::chain_code>("chain_codes"));
inline constexpr Operation bip32_derive_public = bip32_derivation(parent_public, key_input<&ExtendedKey::key>("keys"),
                                                                  input<&ExtendedKey::chain_code>("chain_codes"));

// The children of one parent, whose public key has been computed or decompressed beforehand.
inline constexpr Operation bip32_children_private =
    bip32_derivation(parent_pair, common(input<&ExtendedKey::key, copy_secret_key>("secret", {32})),
                     common(input<&ExtendedKey::chain_code>("chain_code")));
inline constexpr Operation bip32_children_public = bip32_derivation(
    parent_public, common(key_input<&ExtendedKey::key>("key")), common(input<&ExtendedKey::chain_code>("chain_code")));

}  // namespace secant::secp256k1
