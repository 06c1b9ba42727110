// Batches of ChaCha20-Poly1305, and of BIP-324 packets. All are secret; aead.h gives the formats and rules.
#pragma once

#include "secant/aead.h"
#include "secant/batch.hpp"

namespace secant {

/// A view of where each item's result goes.
class Rooms {
public:
    /// `size` bytes at data + i·size.
    Rooms(uint8_t* data, size_t count, size_t size) : rooms_(count) {
        for (size_t i = 0; i < count; ++i) rooms_[i] = {data + i * size, size};
    }
    Rooms(std::vector<std::vector<uint8_t>>& items) {
        for (std::vector<uint8_t>& item : items) rooms_.push_back({item.data(), item.size()});
    }

    /// For a C call on `count` items.
    [[nodiscard]] const secant_room* of(size_t count) const {
        if (count != rooms_.size())
            throw Error(SECANT_BAD_ARGUMENT,
                        "there are " + std::to_string(rooms_.size()) + " rooms, not " + std::to_string(count));
        return rooms_.data();
    }

private:
    std::vector<secant_room> rooms_;
};

struct AeadOptions {
    const Column* associated = nullptr;
    bool ufsecp_tag = false;  ///< SECANT_UFSECP_TAG
};

using Bip324Cipher = secant_bip324_cipher;

namespace detail {

inline secant_column or_none(const Column* column, size_t count) {
    return column != nullptr ? column->of(count) : secant_column{};
}

inline std::vector<Verdict> crypt(decltype(secant_aead_seal) call, const Context& context, const Column& keys,
                                  const Column& nonces, const Column& input, const Rooms& output, AeadOptions options,
                                  const Monitor& monitor) {
    const size_t n = keys.size();
    return judged(n, monitor, [&](secant_verdict* verdicts, const secant_monitor* plain) {
        return call(context.handle(), n, keys.of(n), nonces.of(n), or_none(options.associated, n), input.of(n),
                    options.ufsecp_tag ? unsigned{SECANT_UFSECP_TAG} : 0U, output.of(n), verdicts, plain);
    });
}

inline void require_decoys(size_t decoys, size_t count) {
    if (decoys != count) throw Error(SECANT_BAD_ARGUMENT, "there must be one decoy flag for each packet");
}

}  // namespace detail

[[nodiscard]] inline std::vector<Verdict> aead_seal(const Context& context, const Column& keys, const Column& nonces,
                                                    const Column& plaintexts, const Rooms& sealed,
                                                    AeadOptions options = {}, const Monitor& monitor = {}) {
    return detail::crypt(secant_aead_seal, context, keys, nonces, plaintexts, sealed, options, monitor);
}

[[nodiscard]] inline std::vector<Verdict> aead_open(const Context& context, const Column& keys, const Column& nonces,
                                                    const Column& sealed, const Rooms& plaintexts,
                                                    AeadOptions options = {}, const Monitor& monitor = {}) {
    return detail::crypt(secant_aead_open, context, keys, nonces, sealed, plaintexts, options, monitor);
}

/// `decoys` may be empty.
[[nodiscard]] inline std::vector<Verdict> bip324_encrypt(const Context& context, std::span<Bip324Cipher* const> ciphers,
                                                         const Column& contents, const Rooms& packets,
                                                         std::span<const uint8_t> decoys = {},
                                                         const Column* associated = nullptr,
                                                         const Monitor& monitor = {}) {
    const size_t n = ciphers.size();
    if (!decoys.empty()) detail::require_decoys(decoys.size(), n);
    return detail::judged(n, monitor, [&](secant_verdict* verdicts, const secant_monitor* plain) {
        return secant_bip324_encrypt(context.handle(), n, ciphers.data(), detail::or_none(associated, n),
                                     contents.of(n), decoys.empty() ? nullptr : decoys.data(), packets.of(n), verdicts,
                                     plain);
    });
}

[[nodiscard]] inline std::vector<Verdict> bip324_decrypt(const Context& context, std::span<Bip324Cipher* const> ciphers,
                                                         const Column& packets, const Rooms& contents,
                                                         std::span<uint8_t> decoys, const Column* associated = nullptr,
                                                         const Monitor& monitor = {}) {
    const size_t n = ciphers.size();
    detail::require_decoys(decoys.size(), n);
    return detail::judged(n, monitor, [&](secant_verdict* verdicts, const secant_monitor* plain) {
        return secant_bip324_decrypt(context.handle(), n, ciphers.data(), detail::or_none(associated, n), packets.of(n),
                                     contents.of(n), decoys.data(), verdicts, plain);
    });
}

[[nodiscard]] inline size_t bip324_next_size(Bip324Cipher& cipher, std::span<const uint8_t, 3> start) {
    size_t size = 0;
    check(secant_bip324_next_size(&cipher, start.data(), &size));
    return size;
}

}  // namespace secant
