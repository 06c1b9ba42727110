// Work with secp256k1 secret keys. The known answers were computed apart from this library.
#include "secant/keys.hpp"

#include <cstring>

#include "audit/known_signer.hpp"

namespace secant::cli::audit {
namespace {

/// Secret keys of 0 and of n. The planted fault makes the first a good one.
Blob bad_secrets(const Trial& trial) { return join({Blob(32), reversed(trial.fr.modulus, 32)}); }
/// The verdicts and outputs of two malformed items.
Blob two_malformed(size_t output_bytes) { return join({{SECANT_MALFORMED, SECANT_MALFORMED}, Blob(2 * output_bytes)}); }

void derive_keys(Trial& trial) {
    const Work work = [](const Context& context, const Operands& in) {
        Blob keys;
        const Blob verdicts = codes(public_keys(context, column(in[0], 32), output(keys, in[0].size() / 32, 33)));
        return join({verdicts, keys});
    };
    const KnownSigner k;
    trial.known(work, {k.secret}, join({{SECANT_VALID}, k.key}));
    trial.negative(work, {bad_secrets(trial)}, two_malformed(33));
    trial.compare(work, {mixed_scalars(trial, 4 * trial.size)});
}

void check_signing(Trial& trial, decltype(ecdsa_sign)* sign, const Blob& signature) {
    const Work work = [&](const Context& context, const Operands& in) {
        Blob signatures;
        const Blob verdicts = codes(sign(context, column(in[1], 32), column(in[0], 32),
                                         output(signatures, in[0].size() / 32, signature.size()),
                                         in.size() > 2 ? std::optional(column(in[2], 32)) : std::nullopt, {}));
        return join({verdicts, signatures});
    };
    const KnownSigner k;
    const size_t n = 2 * trial.size;
    trial.known(work, {k.secret, k.message}, join({{SECANT_VALID}, signature}));
    trial.negative(work, {bad_secrets(trial), repeat(k.message, 2)}, two_malformed(signature.size()));
    trial.compare(work, {mixed_scalars(trial, n), mixed_scalars(trial, n)});
    trial.compare(work, {mixed_scalars(trial, n), Blob(32 * n, 0xff), random_bytes(trial.random, 32 * n)});
}

void shared_secrets(Trial& trial) {
    const Work work = [](const Context& context, const Operands& in) {
        Blob hashes;
        const Blob verdicts =
            codes(ecdh(context, column(in[0], 32), column(in[1], 33), output(hashes, in[0].size() / 32, 32)));
        return join({verdicts, hashes});
    };
    const KnownSigner k;
    trial.known(work, {k.message, k.key},
                join({{SECANT_VALID}, hex("b2d1e81d9ef0ea365df82b309bb8be226e86fd4313d8dbfd400d23334cda1ee7")}));
    trial.negative(work, {join({Blob(32), k.secret}), join({k.key, {2}, k.off_curve})}, two_malformed(32));
    trial.compare(work, {mixed_scalars(trial, 2 * trial.size), mixed_keys(trial, 2 * trial.size)});
}

/// The operands are parents, chain codes, and little-endian indices.
Work derivation(decltype(bip32_derive_public)* derive, size_t key_bytes) {
    return [=](const Context& context, const Operands& in) {
        std::vector<uint32_t> indices(in[2].size() / 4);
        std::memcpy(indices.data(), in[2].data(), in[2].size());
        Blob keys, chain_codes;
        const Blob verdicts =
            codes(derive(context, column(in[0], key_bytes), column(in[1], 32), indices,
                         output(keys, indices.size(), key_bytes), output(chain_codes, indices.size(), 32), {}));
        return join({verdicts, keys, chain_codes});
    };
}

void bip32(Trial& trial) {
    const Work privately = derivation(bip32_derive_private, 32), publicly = derivation(bip32_derive_public, 33);
    const KnownSigner k;
    const Blob normal{1, 0, 0, 0}, hardened{1, 0, 0, 0x80};
    const Blob chain_code = hex("9ec46025badf0f8742b63194609600d32b4a7cc5189cc9b414af310b84ae9f94");
    trial.known(privately, {repeat(k.secret, 2), repeat(k.message, 2), join({normal, hardened})},
                join({{SECANT_VALID, SECANT_VALID},
                      hex("000547872174fe4bda4d8a4e8f834886fb2861cd74574acdb60f08f99b70e556"),
                      hex("0ec5e6144f2aa8ff36c4cb3d0152858751e1055ea35aaa2686f27bbca0cc37e7"),
                      chain_code,
                      hex("76be77343b5c280ba7f33a58296172b0f440773149675015b352520b916aa1f9")}));
    trial.known(
        publicly, {k.key, k.message, normal},
        join({{SECANT_VALID}, hex("02b65e323046acb1e0231ce76537ce887cf12913729720c49604bea98cab9eec1a"), chain_code}));
    trial.negative(privately, {bad_secrets(trial), repeat(k.message, 2), join({normal, hardened})}, two_malformed(64));

    const size_t n = 2 * trial.size;
    const Blob chain_codes = random_bytes(trial.random, 32 * n),
               indices = join({normal, random_bytes(trial.random, 4 * n - 4)});
    trial.compare(privately, {mixed_scalars(trial, n), chain_codes, indices});
    trial.compare(publicly, {mixed_keys(trial, n), chain_codes, indices});
}

}  // namespace

std::vector<Operation> key_operations() {
    constexpr Secrecy secrecy = Secrecy::constant_time;
    return {{"public-keys", secrecy, Scope::secp256k1, derive_keys},
            {"ecdsa-sign", secrecy, Scope::secp256k1,
             [](Trial& trial) {
                 check_signing(trial, ecdsa_sign, join({KnownSigner().ecdsa, {0}}));
             }},
            {"schnorr-sign", secrecy, Scope::secp256k1,
             [](Trial& trial) { check_signing(trial, schnorr_sign, KnownSigner().schnorr); }},
            {"ecdh", secrecy, Scope::secp256k1, shared_secrets},
            {"bip32", secrecy, Scope::secp256k1, bip32}};
}

}  // namespace secant::cli::audit
