// Batches of secp256k1 signatures. secp256k1.h gives the formats and rules.
#pragma once

#include "secant/batch.hpp"
#include "secant/secp256k1.h"

namespace secant {

struct EcdsaOptions {
    bool low_s = false;          ///< SECANT_LOW_S
    bool der = false;            ///< SECANT_DER
    bool little_endian = false;  ///< SECANT_LITTLE_ENDIAN

    [[nodiscard]] unsigned flags() const {
        return (low_s ? unsigned{SECANT_LOW_S} : 0U) | (der ? unsigned{SECANT_DER} : 0U) |
               (little_endian ? unsigned{SECANT_LITTLE_ENDIAN} : 0U);
    }
};

[[nodiscard]] inline std::vector<Verdict> ecdsa_verify(const Context& context, const Column& messages,
                                                       const Column& keys, const Column& signatures,
                                                       EcdsaOptions options = {}, const Monitor& monitor = {}) {
    const size_t n = messages.size();
    return detail::run_batch(secant_ecdsa_verify, monitor, context.handle(), n, messages.of(n, "messages"),
                             keys.of(n, "keys"), signatures.of(n, "signatures"), options.flags());
}

[[nodiscard]] inline std::vector<Verdict> schnorr_verify(const Context& context, const Column& messages,
                                                         const Column& keys, const Column& signatures,
                                                         const Monitor& monitor = {}) {
    const size_t n = messages.size();
    return detail::run_batch(secant_schnorr_verify, monitor, context.handle(), n, messages.of(n, "messages"),
                             keys.of(n, "keys"), signatures.of(n, "signatures"));
}

[[nodiscard]] inline std::vector<Verdict> ecdsa_recover(const Context& context, const Column& messages,
                                                        const Column& signatures, const Column& recovery_ids,
                                                        const Output& keys, const Output& addresses = {},
                                                        EcdsaOptions options = {}, const Monitor& monitor = {}) {
    const size_t n = messages.size();
    return detail::run_batch(secant_ecdsa_recover, monitor, context.handle(), n, messages.of(n, "messages"),
                             signatures.of(n, "signatures"), recovery_ids.of(n, "recovery_ids"), options.flags(),
                             keys.of(n, "keys"), addresses.of(n, "addresses"));
}

/// Valid signatures for benchmarks and tests, whose private keys are public.
struct EcdsaSamples {
    EcdsaSamples(const Context& context, size_t count, uint64_t seed)
        : messages(count), keys(count), signatures(count), recovery_ids(count) {
        std::vector<Bytes<65>> recoverable(count);
        check(secant_ecdsa_samples(context.handle(), count, seed, Output(messages).of(count), Output(keys).of(count),
                                   Output(recoverable).of(count)));
        for (size_t i = 0; i < count; ++i) {
            std::copy_n(recoverable[i].begin(), 64, signatures[i].begin());
            recovery_ids[i] = {recoverable[i].back()};
        }
    }

    std::vector<Bytes<32>> messages;
    std::vector<Bytes<33>> keys;
    std::vector<Bytes<64>> signatures;
    std::vector<Bytes<1>> recovery_ids;
};

struct SchnorrSamples {
    SchnorrSamples(const Context& context, size_t count, uint64_t seed)
        : messages(count), keys(count), signatures(count) {
        check(secant_schnorr_samples(context.handle(), count, seed, Output(messages).of(count), Output(keys).of(count),
                                     Output(signatures).of(count)));
    }

    std::vector<Bytes<32>> messages, keys;
    std::vector<Bytes<64>> signatures;
};

}  // namespace secant
