// Batches of hashes. Every operation is secret; hash.h gives the formats and rules.
#pragma once

#include "secant/batch.hpp"
#include "secant/hash.h"

namespace secant {

enum class Hash {
    sha256 = SECANT_SHA256,
    hash256 = SECANT_HASH256,
    sha512 = SECANT_SHA512,
    ripemd160 = SECANT_RIPEMD160,
    hash160 = SECANT_HASH160,
    keccak256 = SECANT_KECCAK256
};

inline void hash_all(const Context& context, Hash function, const Column& messages, const Output& digests,
                     const Monitor& monitor = {}) {
    const size_t n = messages.size();
    detail::monitored(monitor, [&](const secant_monitor* c_monitor) {
        return secant_hash(context.handle(), static_cast<secant_hash_function>(function), n, messages.of(n, "messages"),
                           digests.of(n, "digests"), c_monitor);
    });
}

inline void hmac(const Context& context, Hash function, const Column& keys, const Column& messages,
                 const Output& digests, const Monitor& monitor = {}) {
    const size_t n = messages.size();
    detail::monitored(monitor, [&](const secant_monitor* c_monitor) {
        return secant_hmac(context.handle(), static_cast<secant_hash_function>(function), n, keys.of(n, "keys"),
                           messages.of(n, "messages"), digests.of(n, "digests"), c_monitor);
    });
}

inline void tagged_hash(const Context& context, const Bytes<32>& tag_hash, const Column& messages,
                        const Output& digests, const Monitor& monitor = {}) {
    const size_t n = messages.size();
    detail::monitored(monitor, [&](const secant_monitor* c_monitor) {
        return secant_tagged_hash(context.handle(), tag_hash.data(), n, messages.of(n, "messages"),
                                  digests.of(n, "digests"), c_monitor);
    });
}

/// Begins as `{}`.
using Sha256Stream = secant_sha256_stream;

inline void sha256_update(const Context& context, std::span<Sha256Stream> streams, const Column& parts,
                          const Monitor& monitor = {}) {
    const size_t n = streams.size();
    detail::monitored(monitor, [&](const secant_monitor* c_monitor) {
        return secant_sha256_update(context.handle(), n, streams.data(), parts.of(n, "parts"), c_monitor);
    });
}

inline void sha256_finish(const Context& context, std::span<const Sha256Stream> streams, const Output& digests) {
    check(
        secant_sha256_finish(context.handle(), streams.size(), streams.data(), digests.of(streams.size(), "digests")));
}

}  // namespace secant
