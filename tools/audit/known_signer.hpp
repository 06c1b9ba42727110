// A secp256k1 key with its signatures, computed apart from this library. The private key is SHA-256("audit key"), and
// the message SHA-256("audit message").
#pragma once

#include "audit/trial.hpp"

namespace secant::cli::audit {

struct KnownSigner {
    Blob secret = hex("87b04498c7c4b60a64729d7f8638e0b91b016ce57c5b314124bb5bb5173d260a");
    Blob x = hex("a60c7ecf53d6c597687ae0f0e6f5d2d581a7660e6d5583409ff92c396bd3b092");
    Blob key = join({{2}, x});
    Blob address = hex("6220a1dbd025e94e8be38060f2700ab95420c949");
    Blob message = hex("8d1521027ad3fa1127ce5c43f65fff0a0a9e9f16bcc363c17ddcdc6a0b74d716");
    /// By RFC 6979, with low s and the recovery id 0.
    Blob r = hex("217515f350d0ea8adce3f8cf2cf00eb08cab4c569e1c8fbb789a0c483eefcef3");
    Blob s = hex("6ff3867784fb7cb5a9c452c7bb3cf9759a5e8d503832ecfb4365b26adef8a30c");
    Blob ecdsa = join({r, s});
    /// By BIP-340, with zeros as the auxiliary data.
    Blob schnorr =
        hex("cf0099035a02e26b0e25180e3efcef43a7e1f9409d17c39e9ee756ba11e81b2f"
            "c09cc56d1e8cd9cfa23552bf1a90be42c7e841cf5f676826e4714dfcbac5f4ea");
    /// No point has this x.
    Blob off_curve = join({Blob(31), {5}});
};

/// Big-endian scalars, half of them edges.
inline Blob mixed_scalars(Trial& trial, size_t count) { return reversed(trial.fr.mixed(trial.random, count), 32); }

/// Compressed keys of which the first is good. The others have edges as their x, and half of them are off the curve.
inline Blob mixed_keys(Trial& trial, size_t count) {
    const Blob xs = reversed(trial.fp.mixed(trial.random, count), 32);
    Blob keys = KnownSigner().key;
    for (size_t i = 1; i < count; ++i) {
        keys.push_back(static_cast<uint8_t>(2 + trial.random() % 2));
        keys.insert(keys.end(), &xs[32 * i], &xs[32 * i] + 32);
    }
    return keys;
}

}  // namespace secant::cli::audit
