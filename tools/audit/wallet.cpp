// What a wallet does between its other calls: tweaks, the children of one parent, and DER. The known answers were
// computed apart from this library.
#include <cstring>

#include "audit/known_signer.hpp"
#include "secant/keys.hpp"

namespace secant::cli::audit {
namespace {

/// The operands are keys of `key_bytes`, and tweaks or roots. Without the second, there is no tree.
Work tweaking(size_t key_bytes,
              const std::function<std::vector<Verdict>(const Context&, const Column&, const std::optional<Column>&,
                                                       const Output&)>& tweak) {
    return [=](const Context& context, const Operands& in) {
        Blob tweaked;
        const Blob verdicts = codes(tweak(context, column(in[0], key_bytes),
                                          in.size() > 1 ? std::optional(column(in[1], 32)) : std::nullopt,
                                          output(tweaked, in[0].size() / key_bytes, key_bytes)));
        return join({verdicts, tweaked});
    };
}

Blob valid(const char* result) { return join({{SECANT_VALID}, hex(result)}); }

void tweaks(Trial& trial) {
    const auto plain = [](size_t key_bytes, decltype(tweak_secret_keys)* call, bool x_only) {
        return tweaking(key_bytes, [=](const Context& on, const Column& keys, const auto& terms, const Output& out) {
            return call(on, keys, *terms, out, {.x_only = x_only}, {});
        });
    };
    const KnownSigner k;
    // The opposite of the known key has an odd y.
    const Blob opposite = hex("784fbb67383b49f59b8d628079c71f459fad700132ed6efa9b1702d7b8f91b37"),
               secret_sum = valid("14c5659b4298b01b8c40f9c37c98dfc46af12f1589d5f4c6e2c5d992527bbbdf");
    trial.known(plain(32, tweak_secret_keys, false), {k.secret, k.message}, secret_sum);
    trial.known(plain(32, tweak_secret_keys, true), {opposite, k.message}, secret_sum);
    trial.known(plain(33, tweak_public_keys, false), {k.key, k.message},
                valid("02d7584b2daefa3cdde5436e68d9c5f08628f920602b589d6e4faead5f9d4bce34"));

    const Blob bad_tweaks = join({opposite, reversed(trial.fr.modulus, 32)}),
               verdicts{SECANT_INVALID, SECANT_MALFORMED};
    trial.negative(plain(32, tweak_secret_keys, false), {repeat(k.secret, 2), bad_tweaks}, join({verdicts, Blob(64)}));
    trial.negative(plain(33, tweak_public_keys, false), {repeat(k.key, 2), bad_tweaks}, join({verdicts, Blob(66)}));

    const size_t n = 2 * trial.size;
    const Blob terms = join({k.message, mixed_scalars(trial, n - 1)});
    trial.compare(plain(32, tweak_secret_keys, true), {mixed_scalars(trial, n), terms});
    trial.compare(plain(33, tweak_public_keys, false), {mixed_keys(trial, n), terms});
}

void taproot_tweaks(Trial& trial) {
    const auto of = [](size_t key_bytes, decltype(taproot_secret_keys)* call) {
        return tweaking(key_bytes, [=](const Context& on, const Column& keys, const auto& roots, const Output& out) {
            return call(on, keys, roots, out, {});
        });
    };
    // Keys are x only, since the planted fault would otherwise change just the sign, which is ignored.
    const Work of_secrets = of(32, taproot_secret_keys), of_keys = of(32, taproot_public_keys);
    const KnownSigner k;
    trial.known(of_secrets, {k.secret}, valid("61dac873f2bbce55f9245c73b5f94cfd52bdf2fe65f36285131e761bda92c615"));
    trial.known(of_keys, {k.x}, valid("a5757d1dbc8bb9267498f368e1e6a42ca60a081b8c2cb7f1613d2141c7b783cc"));
    trial.known(of_secrets, {k.secret, k.message},
                valid("401b08c476b45c4f7299ef3e37bbbd9510a556d5dc1a107bfa0a3193b029e9b8"));
    trial.known(of_keys, {k.x, k.message}, valid("029fad6d76c3514db1fd49ac2f18b675a06cf91f36b8cdffa4acf0c5ad703cf7"));
    trial.negative(of_secrets, {Blob(32)}, join({{SECANT_MALFORMED}, Blob(32)}));

    const size_t n = 2 * trial.size;
    const Blob roots = random_bytes(trial.random, 32 * n);
    trial.compare(of_secrets, {mixed_scalars(trial, n), roots});
    trial.compare(of_keys, {join({k.x, reversed(trial.fp.mixed(trial.random, n - 1), 32)}), roots});
}

/// The operands are a parent of either kind, its chain code, and little-endian indices.
void children(Trial& trial) {
    const Work work = [](const Context& context, const Operands& in) {
        std::vector<uint32_t> indices(in[2].size() / 4);
        std::memcpy(indices.data(), in[2].data(), in[2].size());
        Blob keys, chain_codes;
        const Output to_keys = output(keys, indices.size(), in[0].size()),
                     to_codes = output(chain_codes, indices.size(), 32);
        const std::span<const uint8_t, 32> chain_code(in[1]);
        const Blob verdicts =
            codes(in[0].size() == 32 ? bip32_children_private(context, std::span<const uint8_t, 32>(in[0]), chain_code,
                                                              indices, to_keys, to_codes)
                                     : bip32_children_public(context, in[0], chain_code, indices, to_keys, to_codes));
        return join({verdicts, keys, chain_codes});
    };
    const KnownSigner k;
    const Blob first{1, 0, 0, 0}, chain_code = hex("9ec46025badf0f8742b63194609600d32b4a7cc5189cc9b414af310b84ae9f94");
    trial.known(work, {k.secret, k.message, first},
                join({valid("000547872174fe4bda4d8a4e8f834886fb2861cd74574acdb60f08f99b70e556"), chain_code}));
    trial.known(work, {k.key, k.message, first},
                join({valid("02b65e323046acb1e0231ce76537ce887cf12913729720c49604bea98cab9eec1a"), chain_code}));
    trial.negative(work, {Blob(32), k.message, first}, join({{SECANT_MALFORMED}, Blob(64)}));
    for (const Blob& parent : {k.secret, k.key})
        trial.compare(
            work, {parent, random_bytes(trial.random, 32), join({first, random_bytes(trial.random, 8 * trial.size)})});
}

void der_signing(Trial& trial) {
    const Work work = [](const Context& context, const Operands& in) {
        Blob signatures;
        const Blob verdicts = codes(ecdsa_sign(context, column(in[1], 32), column(in[0], 32),
                                               output(signatures, in[0].size() / 32, SECANT_DER_BYTES)));
        return join({verdicts, signatures});
    };
    const KnownSigner k;
    trial.known(work, {k.secret, k.message}, join({valid("30440220"), k.r, hex("0220"), k.s, Blob(2)}));
    trial.negative(work, {Blob(32), k.message}, join({{SECANT_MALFORMED}, Blob(SECANT_DER_BYTES)}));
    trial.compare(work, {mixed_scalars(trial, trial.size), mixed_scalars(trial, trial.size)});
}

}  // namespace

std::vector<Operation> wallet_operations() {
    constexpr Secrecy secrecy = Secrecy::constant_time;
    return {{"key-tweaks", secrecy, Scope::secp256k1, tweaks},
            {"taproot-tweaks", secrecy, Scope::secp256k1, taproot_tweaks},
            {"bip32-children", secrecy, Scope::secp256k1, children},
            {"ecdsa-sign-der", secrecy, Scope::secp256k1, der_signing}};
}

}  // namespace secant::cli::audit
