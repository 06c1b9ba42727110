// How long the arrays of a call must be. The C interface takes bare pointers, so only this layer can refuse a short
// one.
#pragma once

#include <secant/groth16.h>

#include <array>
#include <cstddef>
#include <stdexcept>

namespace secant::python {

inline size_t product(size_t a, size_t b) {
    size_t result = 0;
    if (__builtin_mul_overflow(a, b, &result)) throw std::length_error("count: no memory holds so many items");
    return result;
}

/// The sizes of a curve's numbers, in one of its groups.
struct GroupSizes {
    size_t scalar_bytes = 0, coordinate_bytes = 0;
    bool is_g2 = false;

    [[nodiscard]] size_t point_bytes(size_t coordinates) const {
        return coordinates * coordinate_bytes * (is_g2 ? 2 : 1);
    }
};

/// What a call's other arguments say about its arrays.
struct Shape {
    std::array<size_t, 2> numbers{};  ///< its first two parameters of 64 bits
    size_t count = 0;  ///< of the batch: the first of those, or the count of the last struct that has one
    GroupSizes group;
    secant_groth16_info groth16{};  ///< of its prover or verifier
};

/// The number of items behind a pointer: of bytes, for a `void*` or a secant_memory.
using Length = size_t (*)(const Shape&);

namespace length {

template <size_t Items>
size_t fixed(const Shape& /*shape*/) {
    return Items;
}
inline constexpr Length one = fixed<1>;
inline size_t each(const Shape& shape) { return shape.count; }
inline size_t second_number(const Shape& shape) { return shape.numbers[1]; }
inline size_t scalar(const Shape& shape) { return shape.group.scalar_bytes; }
inline size_t scalars(const Shape& shape) { return product(shape.count, scalar(shape)); }
inline size_t jacobians(const Shape& shape) { return product(shape.count, shape.group.point_bytes(3)); }
inline size_t transforms(const Shape& shape) { return product(scalars(shape), second_number(shape)); }
inline size_t vanishing_remainder(const Shape& shape) { return product(second_number(shape), scalar(shape)); }

}  // namespace length
}  // namespace secant::python
