// What the descriptions of operations on secp256k1 share: keys and points between columns and records.
#pragma once

#include "codegen/prelude/cpp.h"
#include "protocols.modules.hpp"
#include "protocols/secp256k1/generator.hpp"
#include "protocols/secp256k1/records.h"

namespace secant::secp256k1 {

using runtime::Bytes, runtime::common, runtime::copy_exactly, runtime::Field, runtime::input, runtime::Items,
    runtime::layout, runtime::Operation, runtime::output;

inline bool is_compressed(Bytes key) { return key.size() == 33 && (key[0] == 2 || key[0] == 3); }

/// The kernel checks all but that the prefix suits the length.
inline bool copy_key(uint8_t (&to)[65], Bytes key) {
    if (!is_compressed(key)) return copy_exactly(to, key) && key[0] != 2 && key[0] != 3;
    std::memcpy(to, key.data(), 33);
    return true;
}

inline bool copy_compressed(uint8_t (&to)[33], Bytes key) { return is_compressed(key) && copy_exactly(to, key); }

/// As the compressed key with an even y.
template <size_t Size>
bool copy_x_only(uint8_t (&to)[Size], Bytes x) {
    if (x.size() != 32) return false;
    to[0] = 2;
    std::memcpy(to + 1, x.data(), 32);
    return true;
}

inline bool copy_any_key(uint8_t (&to)[65], Bytes key) { return copy_x_only(to, key) || copy_key(to, key); }

/// To the start of a record's place for a key of either kind.
inline bool copy_secret_key(uint8_t (&to)[65], Bytes secret) {
    if (secret.size() == 32) std::memcpy(to, secret.data(), 32);
    return secret.size() == 32;
}

/// Zeros stand for an item that is empty.
inline bool copy_or_zeros(uint8_t (&to)[32], Bytes from) {
    std::ranges::fill(to, 0);
    return from.empty() || copy_exactly(to, from);
}

/// From a point as PointRecord has it, to a key of 32 (x only), 33 or 65 bytes.
inline void write_key(std::span<uint8_t> to, const uint8_t* point) {
    runtime::copy_start(to, to.size() == 32 ? point + 1 : point);
    if (to.size() == 65) to[0] = 4;
}

template <auto Member>
constexpr runtime::InputColumn key_input(const char* name) {
    return input<Member, copy_key>(name, {33, 65});
}

template <auto Member>
constexpr runtime::OutputColumn key_output(const char* name) {
    return output<Member, write_key>(name, {32, 33, 65});
}

}  // namespace secant::secp256k1
