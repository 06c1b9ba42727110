#include "protocols/secp256k1/secrets/operations.hpp"

#include <cstring>
#include <memory>
#include <numeric>
#include <stdexcept>

namespace secant::test {
namespace {

using Blob = std::vector<uint8_t>;
using Verdicts = std::vector<Verdict>;

/// `call(secrets, output)` fills an output of `size` bytes for each item.
template <class Call>
SecretOperation operation(const char* name, size_t size, const Call& call, bool publishes = false) {
    return {name,
            [=](const Secrets& secrets) {
                Blob results(size * secrets.size());
                if (!all_valid(call(secrets, Output(results.data(), secrets.size(), size))))
                    throw std::logic_error(std::string(name) + " refused an item");
                return results;
            },
            publishes};
}

/// The one row that matches is the first, and only for the secret 1, 2, …, 32.
SecretOperation scanning(const char* name, const Context& context, const std::vector<Bytes<33>>& tweaks,
                         size_t label_count) {
    Bytes<32> paid{};
    for (uint8_t i = 0; i < 32; ++i) paid[i] = i + 1;
    Secrets outputs(tweaks.size());
    const auto scanner = std::make_shared<Scanner>(context);
    if (!all_valid(
            bip352_outputs(context, paid, tweaks[0], 0, std::span(tweaks).first(1), std::span(outputs).first(1))) ||
        !all_valid(scanner->append(tweaks, outputs)))
        throw std::logic_error("the scanner refused a row");
    explicit_bzero(paid.data(), paid.size());
    std::vector<uint32_t> labels(label_count);
    std::iota(labels.begin(), labels.end(), 1);
    return {name, [scanner, labels, spend_key = tweaks[0]](const Secrets& secrets) {
                Blob offsets;
                for (const Payment& payment : scanner->scan({secrets[0], spend_key, labels}))
                    offsets.insert(offsets.end(), payment.secret_offset, payment.secret_offset + 32);
                return offsets;
            }};
}

}  // namespace

std::vector<SecretOperation> secret_operations(const Context& context, size_t count) {
    const EcdsaSamples known(context, count, 1);
    const Secrets& messages = known.messages;
    const std::vector<Bytes<33>>& points = known.keys;
    const std::vector<uint32_t> plain(count, 7), hardened(count, 1U << 31);
    const Context* on = &context;
    const auto hashing = [on](const char* name, size_t size, Hash function) {
        return operation(name, size, [=](const Secrets& s, const Output& out) {
            hash_all(*on, function, s, out);
            return Verdicts();
        });
    };
    const auto authenticating = [on, count](const char* name, size_t size, Hash function, size_t message_size) {
        return operation(name, size,
                         [=, text = std::vector<Blob>(count, Blob(message_size))](const Secrets& s, const Output& out) {
                             hmac(*on, function, s, text, out);
                             return Verdicts();
                         });
    };
    using S = const Secrets&;
    using Out = const Output&;
    return {
        operation("public keys", 33, [=](S s, Out out) { return public_keys(*on, s, out); }),
        operation("reduced public keys", 65, [=](S s, Out out) { return public_keys(*on, s, out, {.reduce = true}); }),
        operation(
            "ECDSA", 65, [=](S s, Out out) { return ecdsa_sign(*on, messages, s, out, s); }, true),
        operation(
            "BIP-340", 64, [=](S s, Out out) { return schnorr_sign(*on, messages, s, out, s); }, true),
        operation("unverified ECDSA", 65,
                  [=](S s, Out out) { return ecdsa_sign_unverified(*on, messages, s, out, s); }),
        operation("unverified BIP-340", 64,
                  [=](S s, Out out) { return schnorr_sign_unverified(*on, messages, s, out, s); }),
        operation("ECDH", 32, [=](S s, Out out) { return ecdh(*on, s, points, out); }),
        operation("BIP-32 private", 32, [=](S s, Out out) { return bip32_derive_private(*on, s, s, plain, out); }),
        operation("BIP-32 hardened", 32, [=](S s, Out out) { return bip32_derive_private(*on, s, s, hardened, out); }),
        operation("BIP-32 public", 33, [=](S s, Out out) { return bip32_derive_public(*on, points, s, plain, out); }),
        operation("BIP-32 private children", 32,
                  [=](S s, Out out) { return bip32_children_private(*on, s[0], s[0], plain, out); }),
        operation("BIP-32 public children", 33,
                  [=](S s, Out out) { return bip32_children_public(*on, points[0], s[0], plain, out); }),
        operation(
            "ECDSA in DER", SECANT_DER_BYTES, [=](S s, Out out) { return ecdsa_sign(*on, messages, s, out); }, true),
        operation("tweaked secrets", 32, [=](S s, Out out) { return tweak_secret_keys(*on, s, s, out); }),
        operation("tweaked keys", 33, [=](S s, Out out) { return tweak_public_keys(*on, points, s, out); }),
        operation("Taproot secrets", 32, [=](S s, Out out) { return taproot_secret_keys(*on, s, s, out); }),
        operation("Taproot keys", 33, [=](S s, Out out) { return taproot_public_keys(*on, points, s, out); }),
        operation("BIP-352 outputs", 32,
                  [=](S s, Out out) { return bip352_outputs(*on, s[0], points[0], 0, points, out); }),
        scanning("scanner", context, points, 2),
        scanning("scanner with a table of labels", context, points, 31),
        hashing("Hash256", 32, Hash::hash256),
        hashing("Hash160", 20, Hash::hash160),
        hashing("RIPEMD-160", 20, Hash::ripemd160),
        authenticating("HMAC-SHA-512", 64, Hash::sha512, 32),
        authenticating("HMAC on the host", 32, Hash::sha256, 1000),
        operation("streamed SHA-256", 32, [=](S s, Out out) {
            std::vector<Sha256Stream> streams(s.size());
            sha256_update(*on, streams, s);
            sha256_finish(*on, streams, out);
            explicit_bzero(streams.data(), std::span(streams).size_bytes());
            return Verdicts();
        })};
}

SecretOperation planted_leak(const Context& context, size_t count) {
    // With r = 1, recovery multiplies G by the opposite of the message.
    Bytes<64> signature{};
    signature[31] = signature[63] = 1;
    return operation(
        "planted leak", 33,
        [&context, signatures = std::vector(count, signature), ids = std::vector<Bytes<1>>(count)](
            const Secrets& s, const Output& out) { return ecdsa_recover(context, s, signatures, ids, out); });
}

}  // namespace secant::test
