// Integers modulo 2^512, for the little arithmetic that this interface asks of the host. Nothing here branches on a
// value, or indexes by one.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace secant::ufsecp {

struct Number {
    static constexpr size_t words = 8;

    /// From 32 big-endian bytes.
    static Number load(const uint8_t* bytes) {
        Number n;
        for (size_t i = 0; i < 32; ++i) n.word[3 - i / 8] = n.word[3 - i / 8] << 8 | bytes[i];
        return n;
    }

    void store(uint8_t* bytes) const {
        for (size_t i = 0; i < 32; ++i) bytes[31 - i] = static_cast<uint8_t>(word[i / 8] >> 8 * (i % 8));
    }

    /// In two's complement.
    static Number from_signed(int64_t value) {
        Number n;
        n.word.fill(static_cast<uint64_t>(value >> 63));
        n.word[0] = static_cast<uint64_t>(value);
        return n;
    }

    bool is_negative() const { return word.back() >> 63 != 0; }

    bool is_zero() const {
        uint64_t any = 0;
        for (const uint64_t part : word) any |= part;
        return any == 0;
    }

    Number operator-(const Number& other) const {
        Number difference;
        __int128_t carry = 0;
        for (size_t i = 0; i < words; ++i, carry >>= 64) {
            carry += static_cast<__int128_t>(word[i]) - other.word[i];
            difference.word[i] = static_cast<uint64_t>(carry);
        }
        return difference;
    }

    Number operator*(const Number& other) const {
        Number product;
        for (size_t i = 0; i < words; ++i) {
            __uint128_t carry = 0;
            for (size_t j = 0; i + j < words; ++j, carry >>= 64) {
                carry += static_cast<__uint128_t>(word[i]) * other.word[j] + product.word[i + j];
                product.word[i + j] = static_cast<uint64_t>(carry);
            }
        }
        return product;
    }

    Number operator>>(size_t bits) const {
        Number shifted;
        for (size_t i = bits / 64; i < words; ++i) {
            const __uint128_t above = i + 1 < words ? word[i + 1] : 0;
            shifted.word[i - bits / 64] = static_cast<uint64_t>((above << 64 | word[i]) >> bits % 64);
        }
        return shifted;
    }

    std::array<uint64_t, words> word{};  ///< the lowest first
};

inline constexpr Number group_order{{0xbfd25e8cd0364141, 0xbaaedce6af48a03b, 0xfffffffffffffffe, 0xffffffffffffffff}};

}  // namespace secant::ufsecp
