// Secret operations by way of libsecp256k1, and keys that reach rare cases.
#pragma once

#include "protocols/secp256k1/oracle.hpp"

namespace secant::test {

/// Small, large and skewed keys, those whose GLV parts are 0 or equal, and those whose digits are all extreme.
std::vector<Big> awkward_secrets(Random& random, size_t count);

// Points are compressed, and an empty one is infinity.
Blob times_generator(const Big& k);
Blob times(const Big& k, const Blob& point);
Blob sum_of(const std::vector<Blob>& points);

/// With the recovery id. `aux` may be empty.
Blob reference_ecdsa(const Blob& secret, const Blob& message, const Blob& aux);
Blob reference_schnorr(const Blob& secret, const Blob& message, Blob aux);
Blob reference_ecdh(const Blob& secret, const Blob& point);
Big tagged_scalar(const std::string& tag, const Blob& message);

/// Memory for outputs, filled with a pattern.
struct Outputs {
    Outputs(size_t items, size_t item_size) : count(items), size(item_size), bytes(items * item_size, 0xee) {}
    operator Output() { return {bytes.data(), count, size}; }
    Blob operator[](size_t i) const { return {&bytes[i * size], &bytes[i * size] + size}; }

    size_t count, size;
    Blob bytes;
};

}  // namespace secant::test
