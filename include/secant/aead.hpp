// Batches of ChaCha20-Poly1305, and of BIP-324 packets. All are secret; aead.h gives the formats and rules.
#pragma once

#include "secant/aead.h"
#include "secant/batch.hpp"

namespace secant {

/// A view of where each item's result goes.
class Rooms {
public:
    /// `size` bytes at data + i·size.
    Rooms(uint8_t* data, size_t count, size_t size) {
        detail::total_bytes(count, std::max(size, sizeof(secant_room)));
        rooms_.reserve(count);
        for (size_t i = 0; i < count; ++i) rooms_.push_back({data + i * size, size});
    }
    Rooms(std::vector<std::vector<uint8_t>>& items) {
        for (std::vector<uint8_t>& item : items) rooms_.push_back({item.data(), item.size()});
    }

    /// For a C call on `count` items. `name` is the argument's, for errors.
    [[nodiscard]] const secant_room* of(size_t count, const char* name = "rooms") const {
        detail::require_count(name, rooms_.size(), count);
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

inline secant_column associated_data(const Column* associated, size_t count) {
    return associated != nullptr ? associated->of(count, "associated") : secant_column{};
}

inline unsigned aead_flags(AeadOptions options) { return options.ufsecp_tag ? unsigned{SECANT_UFSECP_TAG} : 0U; }

}  // namespace detail

[[nodiscard]] inline std::vector<Verdict> aead_seal(const Context& context, const Column& keys, const Column& nonces,
                                                    const Column& plaintexts, const Rooms& sealed,
                                                    AeadOptions options = {}, const Monitor& monitor = {}) {
    const size_t n = keys.size();
    return detail::run_batch(secant_aead_seal, monitor, context.handle(), n, keys.of(n, "keys"), nonces.of(n, "nonces"),
                             detail::associated_data(options.associated, n), plaintexts.of(n, "plaintexts"),
                             detail::aead_flags(options), sealed.of(n, "sealed"));
}

[[nodiscard]] inline std::vector<Verdict> aead_open(const Context& context, const Column& keys, const Column& nonces,
                                                    const Column& sealed, const Rooms& plaintexts,
                                                    AeadOptions options = {}, const Monitor& monitor = {}) {
    const size_t n = keys.size();
    return detail::run_batch(secant_aead_open, monitor, context.handle(), n, keys.of(n, "keys"), nonces.of(n, "nonces"),
                             detail::associated_data(options.associated, n), sealed.of(n, "sealed"),
                             detail::aead_flags(options), plaintexts.of(n, "plaintexts"));
}

/// `decoys` may be empty.
[[nodiscard]] inline std::vector<Verdict> bip324_encrypt(const Context& context, std::span<Bip324Cipher* const> ciphers,
                                                         const Column& contents, const Rooms& packets,
                                                         std::span<const uint8_t> decoys = {},
                                                         const Column* associated = nullptr,
                                                         const Monitor& monitor = {}) {
    const size_t n = ciphers.size();
    if (!decoys.empty()) detail::require_count("decoys", decoys.size(), n);
    return detail::run_batch(secant_bip324_encrypt, monitor, context.handle(), n, ciphers.data(),
                             detail::associated_data(associated, n), contents.of(n, "contents"),
                             decoys.empty() ? nullptr : decoys.data(), packets.of(n, "packets"));
}

[[nodiscard]] inline std::vector<Verdict> bip324_decrypt(const Context& context, std::span<Bip324Cipher* const> ciphers,
                                                         const Column& packets, const Rooms& contents,
                                                         std::span<uint8_t> decoys, const Column* associated = nullptr,
                                                         const Monitor& monitor = {}) {
    const size_t n = ciphers.size();
    detail::require_count("decoys", decoys.size(), n);
    return detail::run_batch(secant_bip324_decrypt, monitor, context.handle(), n, ciphers.data(),
                             detail::associated_data(associated, n), packets.of(n, "packets"),
                             contents.of(n, "contents"), decoys.data());
}

[[nodiscard]] inline size_t bip324_next_size(Bip324Cipher& cipher, std::span<const uint8_t, 3> start) {
    size_t size = 0;
    check(secant_bip324_next_size(&cipher, start.data(), &size));
    return size;
}

}  // namespace secant
