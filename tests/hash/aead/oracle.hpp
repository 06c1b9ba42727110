// OpenSSL's ChaCha20 and AEAD.
#pragma once

#include <gtest/gtest.h>
#include <openssl/evp.h>

#include "protocols/secp256k1/oracle.hpp"

namespace secant::test {

/// With the tag, if the cipher has one.
inline Blob openssl_encrypt(const EVP_CIPHER* cipher, const Blob& key, const Blob& iv, const Blob& associated,
                            const Blob& text) {
    const std::unique_ptr<EVP_CIPHER_CTX, void (*)(EVP_CIPHER_CTX*)> state(EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free);
    Blob out(text.size() + 16);
    int size = 0;
    EVP_EncryptInit_ex(state.get(), cipher, nullptr, key.data(), iv.data());
    if (!associated.empty())
        EVP_EncryptUpdate(state.get(), nullptr, &size, associated.data(), static_cast<int>(associated.size()));
    if (!text.empty()) EVP_EncryptUpdate(state.get(), out.data(), &size, text.data(), static_cast<int>(text.size()));
    EVP_EncryptFinal_ex(state.get(), &out[text.size()], &size);
    if (cipher == EVP_chacha20())
        out.resize(text.size());
    else
        EVP_CIPHER_CTX_ctrl(state.get(), EVP_CTRL_AEAD_GET_TAG, 16, &out[text.size()]);
    return out;
}

inline Blob openssl_seal(const Blob& key, const Blob& nonce, const Blob& associated, const Blob& text) {
    return openssl_encrypt(EVP_chacha20_poly1305(), key, nonce, associated, text);
}

/// From block 0.
inline Blob keystream(const Blob& key, const Blob& nonce, size_t size) {
    return openssl_encrypt(EVP_chacha20(), key, Blob(4) + nonce, {}, Blob(size));
}

/// Makes `call(monitor)` until it is cancelled: helper threads may do all the work before the caller's thread is asked.
inline void cancel(const std::function<void(const Monitor&)>& call) {
    for (int tries = 0; tries < 100; ++tries) try {
            call({[](size_t, size_t) { return false; }});
        } catch (const Error& error) {
            EXPECT_EQ(error.status(), SECANT_CANCELLED);
            return;
        }
    FAIL() << "the call was never cancelled";
}

/// Filled with a pattern, and each `more` bytes longer than an item.
inline std::vector<Blob> rooms_for(const std::vector<Blob>& items, ptrdiff_t more) {
    std::vector<Blob> rooms;
    rooms.reserve(items.size());
    for (const Blob& item : items) rooms.emplace_back(std::max<ptrdiff_t>(std::ssize(item) + more, 0), 0xee);
    return rooms;
}

}  // namespace secant::test
