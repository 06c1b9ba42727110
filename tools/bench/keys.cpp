// The jobs with a secret key for each item, and Hash160. Results are checked by way of other kernels.
#include <numeric>

#include "bench/secrets.hpp"

namespace secant::cli::bench {
namespace {

struct Data {
    explicit Data(const Trial& trial)
        : random(trial.seed), secrets(random_scalars(random, trial.size)), others(random_scalars(random, trial.size)) {}

    std::mt19937_64 random;
    Scalars secrets, others;
};

/// A key is right if it verifies what its secret signs.
Timing public_key(const Trial& trial) {
    const Data data(trial);
    std::vector<Bytes<64>> signatures(trial.size);
    require_right(all_valid(ecdsa_sign(trial.context, data.others, data.secrets, signatures)),
                  trial.context.device().id);
    return time_outputs<33>(
        trial,
        [&](const Output& keys, const Monitor& monitor) {
            return public_keys(trial.context, data.secrets, keys, {}, monitor);
        },
        [&](const auto& keys) { return all_valid(ecdsa_verify(trial.context, data.others, keys, signatures)); });
}

Timing ecdsa_signing(const Trial& trial) {
    const Data data(trial);
    const auto keys = keys_of<33>(trial.context, data.secrets);
    return time_outputs<64>(
        trial,
        [&](const Output& out, const Monitor& monitor) {
            return ecdsa_sign(trial.context, data.others, data.secrets, out, {}, monitor);
        },
        [&](const auto& signatures) {
            return all_valid(ecdsa_verify(trial.context, data.others, keys, signatures, {.low_s = true}));
        });
}

Timing schnorr_signing(const Trial& trial) {
    Data data(trial);
    const Scalars aux = random_scalars(data.random, trial.size), keys = keys_of<32>(trial.context, data.secrets);
    return time_outputs<64>(
        trial,
        [&](const Output& out, const Monitor& monitor) {
            return schnorr_sign(trial.context, data.others, data.secrets, out, aux, monitor);
        },
        [&](const auto& signatures) {
            return all_valid(schnorr_verify(trial.context, data.others, keys, signatures));
        });
}

/// a·(b·G) is (a·b)·G.
Timing exchange(const Trial& trial) {
    const Data data(trial);
    Scalars products(trial.size), expected(trial.size);
    std::ranges::transform(data.secrets, data.others, products.begin(), scalar_product);
    hash_all(trial.context, Hash::sha256, keys_of<33>(trial.context, products), expected);
    const auto keys = keys_of<33>(trial.context, data.others);
    return time_against(trial, expected, [&](const Output& out, const Monitor& monitor) {
        return ecdh(trial.context, data.secrets, keys, out, {}, monitor);
    });
}

/// A public child is the key of the private one.
Timing public_derivation(const Trial& trial) {
    Data data(trial);
    std::vector<uint32_t> indices(trial.size);
    for (uint32_t& index : indices) index = static_cast<uint32_t>(data.random() >> 33);
    Scalars children(trial.size);
    require_right(all_valid(bip32_derive_private(trial.context, data.secrets, data.others, indices, children)),
                  trial.context.device().id);
    const auto keys = keys_of<33>(trial.context, data.secrets);
    return time_against(trial, keys_of<33>(trial.context, children), [&](const Output& out, const Monitor& monitor) {
        return bip32_derive_public(trial.context, keys, data.others, indices, out, {}, monitor);
    });
}

/// Against the private children of a parent that is repeated for each.
Timing children(const Trial& trial) {
    const Data data(trial);
    std::vector<uint32_t> indices(trial.size);
    std::iota(indices.begin(), indices.end(), 0);
    Scalars secrets(trial.size);
    require_right(all_valid(bip32_derive_private(trial.context, Scalars(trial.size, data.secrets[0]),
                                                 Scalars(trial.size, data.others[0]), indices, secrets)),
                  trial.context.device().id);
    const Bytes<33> parent = keys_of<33>(trial.context, {data.secrets[0]})[0];
    return time_against(trial, keys_of<33>(trial.context, secrets), [&](const Output& out, const Monitor& monitor) {
        return bip32_children_public(trial.context, parent, data.others[0], indices, out, {}, monitor);
    });
}

/// BIP-86. An output key is the key of the tweaked secret.
Timing taproot_keys(const Trial& trial) {
    const Data data(trial);
    Scalars tweaked(trial.size);
    require_right(all_valid(taproot_secret_keys(trial.context, data.secrets, std::nullopt, tweaked)),
                  trial.context.device().id);
    const auto keys = keys_of<33>(trial.context, data.secrets);
    return time_against(trial, keys_of<32>(trial.context, tweaked), [&](const Output& out, const Monitor& monitor) {
        return taproot_public_keys(trial.context, keys, std::nullopt, out, monitor);
    });
}

/// Against the two hashes, one after the other, on the CPU.
Timing hash160(const Trial& trial) {
    const auto keys = keys_of<33>(trial.context, Data(trial).secrets);
    const Context cpu("cpu");
    Scalars halfway(trial.size);
    std::vector<Bytes<20>> expected(trial.size);
    hash_all(cpu, Hash::sha256, keys, halfway);
    hash_all(cpu, Hash::ripemd160, halfway, expected);
    return time_against(trial, expected, [&](const Output& out, const Monitor& monitor) {
        hash_all(trial.context, Hash::hash160, keys, out, monitor);
        return std::vector<Verdict>();
    });
}

}  // namespace

std::vector<Job> key_jobs() {
    constexpr size_t large = 1 << 20, small = 1 << 12;
    return {{"public-keys", large, small, public_key},         {"ecdsa-sign", large, small, ecdsa_signing},
            {"schnorr-sign", large, small, schnorr_signing},   {"ecdh", large, small, exchange},
            {"bip32-public", large, small, public_derivation}, {"bip32-children", large, small, children},
            {"taproot-keys", large, small, taproot_keys},      {"hash160", 1 << 17, 1 << 17, hash160}};
}

}  // namespace secant::cli::bench
