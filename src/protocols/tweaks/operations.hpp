// Tweaks of public and secret keys: the caller's own, and BIP-341's.
#pragma once

#include "protocols/secp256k1/columns.hpp"
#include "protocols/secp256k1/known_answers.hpp"
#include "protocols/tweaks/add.kernels.hpp"
#include "secant/keys.h"
// It needs the types of the kernel dialect.
#include "protocols/tweaks/records.h"

namespace secant::secp256k1 {

inline constexpr runtime::InputColumn given_tweaks =
    input<TweakRequest>("tweaks", {32}, [](TweakRequest& request, const Field& field) {
        request.form = tweak_given;
        request.x_only = (field.items.flags & SECANT_X_ONLY) != 0;
        return copy_exactly(request.tweak, field.bytes);
    });

inline constexpr runtime::InputColumn taproot_tweaks =
    input<TweakRequest>("merkle_roots", {0, 32}, [](TweakRequest& request, const Field& field) {
        request.form = field.bytes.empty() ? tweak_without_root : tweak_with_root;
        request.x_only = 1;
        return copy_or_zeros(request.tweak, field.bytes);
    });

/// `sum` is what the known key, whose y is odd, becomes with the known message in `tweaks`.
constexpr Operation public_tweak(unsigned flags, runtime::InputColumn tweaks, std::string_view sum) {
    return {.name = "tweaks of public keys",
            .flags = flags,
            .inputs = {input<&TweakRequest::key, copy_any_key>("keys", {32, 33, 65}), tweaks},
            .outputs = {key_output<&PointRecord::point>("tweaked_keys")},
            .secret = true,
            .layout = layout<TweakRequest, PointRecord>(),
            .launches = {{.module = &modules::tweaks_add,
                          .kernel = kernels::add_to_public_keys.name,
                          .table = secret_generator_table}},
            .known_answers = {{{known::public_key, known::message}, verdict_valid, {sum}},
                              {{known::off_curve, known::message}, verdict_malformed}}};
}

/// The same for that key's secret.
constexpr Operation secret_tweak(unsigned flags, runtime::InputColumn tweaks, std::string_view sum) {
    return {.name = "tweaks of secret keys",
            .flags = flags,
            .inputs = {input<&TweakRequest::key, copy_secret_key>("secrets", {32}), tweaks},
            .outputs = {output<&SecretRecord::secret>("tweaked_secrets", {32})},
            .secret = true,
            .layout = layout<TweakRequest, SecretRecord>(),
            .launches = {{.module = &modules::tweaks_add,
                          .kernel = kernels::add_to_secret_keys.name,
                          .table = secret_generator_table}},
            .known_flags = flags,
            .known_answers = {{{known::secret, known::message}, verdict_valid, {sum}},
                              {{known::zero, known::message}, verdict_malformed}}};
}

inline constexpr Operation tweak_public_keys =
    public_tweak(SECANT_X_ONLY, given_tweaks, "03bb1dcee266890c0ee0d75e7b292e6f15796e7aebe19ee0ad8dd657e4fcd1c929");
inline constexpr Operation tweak_secret_keys =
    secret_tweak(SECANT_X_ONLY, given_tweaks, "7f9afcc0693b70b49fa6f6563976530e11f1092db1941df3789c06af50e4cac2");
inline constexpr Operation taproot_public_keys =
    public_tweak(0, taproot_tweaks, "0350939f35cc51aa5a45043ee271c83ae449a8bc25baf633ef5d8ad44059a144e0");
inline constexpr Operation taproot_secret_keys =
    secret_tweak(0, taproot_tweaks, "746ca1de337e6990c28b1a8881715f1517af3a6f29274e5c9424e30bc08614ba");

}  // namespace secant::secp256k1
