// Verification and recovery on secp256k1.
#include "audit/known_point.hpp"
#include "audit/known_signer.hpp"
#include "secant/secp256k1.hpp"

namespace secant::cli::audit {
namespace {

/// Messages, keys and signatures from the CPU, some of each damaged.
Operands samples(Trial& trial, decltype(secant_ecdsa_samples)* make, size_t key_bytes) {
    const size_t n = 8 * trial.size;
    Blob messages, keys, signatures;
    check(make(trial.cpu.handle(), n, trial.random(), output(messages, n, 32).of(n), output(keys, n, key_bytes).of(n),
               output(signatures, n, 64).of(n)));
    return {damaged(messages, 32, trial.random), damaged(keys, key_bytes, trial.random),
            damaged(signatures, 64, trial.random)};
}

void ecdsa(Trial& trial) {
    const auto work = [](EcdsaOptions options) -> Work {
        return [=](const Context& context, const Operands& in) {
            return codes(ecdsa_verify(context, column(in[0], 32), column(in[1], 33), column(in[2], 64), options));
        };
    };
    const KnownSigner k;
    const Field& f = trial.fr;
    const Blob high = join({k.r, reversed(f.subtract(f.number(0), reversed(k.s, 32)), 32)});
    trial.known(work({}), {repeat(k.message, 2), repeat(k.key, 2), join({k.ecdsa, high})},
                {SECANT_VALID, SECANT_VALID});
    trial.negative(work({.low_s = true}),
                   {join({flipped(k.message), repeat(k.message, 4)}), join({repeat(k.key, 4), {2}, k.off_curve}),
                    join({k.ecdsa, high, Blob(32), k.s, k.r, reversed(f.modulus, 32), k.ecdsa})},
                   {SECANT_INVALID, SECANT_INVALID, SECANT_MALFORMED, SECANT_MALFORMED, SECANT_MALFORMED});
    trial.compare(work({}), samples(trial, secant_ecdsa_samples, 33));

    // Any edges are a valid signature under the key that the CPU recovers from them, if there is one.
    const size_t n = trial.size;
    const Blob messages = join({k.message, mixed_scalars(trial, n)}),
               signatures = join({k.ecdsa, mixed_scalars(trial, 2 * n)});
    Blob keys;
    (void)ecdsa_recover(trial.cpu, column(messages, 32), column(signatures, 64), column(Blob(n + 1), 1),
                        output(keys, n + 1, 33));
    trial.compare(work({}), {messages, keys, signatures});
}

void schnorr(Trial& trial) {
    const Work work = [](const Context& context, const Operands& in) {
        return codes(schnorr_verify(context, column(in[0], 32), column(in[1], 32), column(in[2], 64)));
    };
    const KnownSigner k;
    const Blob r = items(k.schnorr, 32, 0), s = items(k.schnorr, 32, 1);
    trial.known(work, {k.message, k.x, k.schnorr}, {SECANT_VALID});
    trial.negative(work,
                   {join({flipped(k.message), repeat(k.message, 3)}), join({repeat(k.x, 3), k.off_curve}),
                    join({k.schnorr, reversed(trial.fp.modulus, 32), s, r, reversed(trial.fr.modulus, 32), k.schnorr})},
                   {SECANT_INVALID, SECANT_MALFORMED, SECANT_MALFORMED, SECANT_MALFORMED});
    trial.compare(work, samples(trial, secant_schnorr_samples, 32));
    // So many valid signatures get batch verification. The planted fault goes to the last, since the first are not.
    const size_t n = trial.size, many = 128 * n;
    const Work backwards = [&](const Context& context, const Operands& in) {
        return work(context, {join({repeat(k.message, many - 1), in[0]}), repeat(k.x, many), repeat(k.schnorr, many)});
    };
    trial.known(backwards, {k.message}, Blob(many, SECANT_VALID));
    trial.compare(work, {repeat(k.message, n + 1), join({k.x, mixed_scalars(trial, n)}),
                         join({k.schnorr, mixed_scalars(trial, 2 * n)})});
}

void recover(Trial& trial) {
    const Work work = [](const Context& context, const Operands& in) {
        Blob keys, addresses;
        const Blob verdicts = codes(ecdsa_recover(context, column(in[0], 32), column(in[1], 64), column(in[2], 1),
                                                  output(keys, in[2].size(), 33), output(addresses, in[2].size(), 20)));
        return join({verdicts, keys, addresses});
    };
    const KnownSigner k;
    trial.known(work, {k.message, k.ecdsa, {27}}, join({{SECANT_VALID}, k.key, k.address}));
    // The first key would be infinity, and the second's R would have an x beyond p.
    const Blob one = reversed(trial.fr.number(1), 32),
               gx = reversed(trial.fp.at(multiples(trial.cpu, trial.group, trial.fr.number(1)), 0), 32);
    trial.negative(work, {join({one, k.message, k.message}), join({gx, one, k.ecdsa, k.ecdsa}), {0, 2, 4}},
                   join({{SECANT_INVALID, SECANT_INVALID, SECANT_MALFORMED}, Blob(size_t{3} * (33 + 20))}));
    const size_t n = 8 * trial.size;
    Blob ids = random_bytes(trial.random, n);
    for (uint8_t& id : ids) id %= id < 200 ? 2 : 4;
    trial.compare(work, {join({k.message, mixed_scalars(trial, n)}), join({k.ecdsa, mixed_scalars(trial, 2 * n)}),
                         join({{0}, ids})});
}

}  // namespace

std::vector<Operation> signature_operations() {
    return {{"ecdsa-verify", Secrecy::public_only, Scope::secp256k1, ecdsa},
            {"schnorr-verify", Secrecy::public_only, Scope::secp256k1, schnorr},
            {"ecdsa-recover", Secrecy::public_only, Scope::secp256k1, recover}};
}

}  // namespace secant::cli::audit
