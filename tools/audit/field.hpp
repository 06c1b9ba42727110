// Modular arithmetic by big integers, which shares no code with the kernels.
#pragma once

#include "audit/blob.hpp"

namespace secant::cli::audit {

/// Operands are arrays of plain little-endian elements. One of a single element stands for an array of copies.
class Field {
public:
    explicit Field(std::span<const uint8_t> prime) : modulus(prime.begin(), prime.end()), bytes(prime.size()) {}

    [[nodiscard]] Blob number(int64_t value) const;
    /// R, of the Montgomery form.
    [[nodiscard]] Blob radix() const;
    [[nodiscard]] Blob add(const Blob& a, const Blob& b) const;
    [[nodiscard]] Blob subtract(const Blob& a, const Blob& b) const;
    [[nodiscard]] Blob multiply(const Blob& a, const Blob& b) const;
    /// 0 gives 0.
    [[nodiscard]] Blob invert(const Blob& a) const;
    /// Σ aᵢ·zⁱ.
    [[nodiscard]] Blob evaluate(const Blob& a, const Blob& z) const;

    [[nodiscard]] Blob uniform(Random& random, size_t count = 1) const;
    /// The first is uniform. Half of the others are edges: near 0, p/2, p or a power of two, or with words of all zeros
    /// or all ones.
    [[nodiscard]] Blob mixed(Random& random, size_t count) const;

    [[nodiscard]] Blob at(const Blob& array, size_t index) const { return items(array, bytes, index); }
    [[nodiscard]] size_t count(const Blob& array) const { return array.size() / bytes; }

    Blob modulus;
    size_t bytes;
};

}  // namespace secant::cli::audit
