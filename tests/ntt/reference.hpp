// Scalar fields and their transforms over GMP.
#pragma once

#include "secant/curve.hpp"
#include "support/numbers.hpp"

namespace secant::test {

using Numbers = std::vector<Big>;

struct ReferenceField {
    explicit ReferenceField(const std::string& curve_name);

    [[nodiscard]] Big root(size_t order) const { return power(generator, (r - 1) / order, r); }
    /// Skewed towards rare carries at first, and then uniform.
    [[nodiscard]] Numbers sample(Random& random, size_t count) const;
    [[nodiscard]] Blob bytes(const Numbers& numbers, Form form = Form::plain) const;
    [[nodiscard]] Big evaluate(const Numbers& coefficients, const Big& x) const;
    /// The values at shift·rootᵏ: term by term up to 16 of them, and above that from the even and the odd terms.
    [[nodiscard]] Numbers transform(const Numbers& coefficients, const Big& root, const Big& shift = 1) const;

    Curve curve;
    size_t size;  ///< of an element
    Big r, generator;
};

/// Items of `item_bytes` in the other order.
Blob bit_reversed(const Blob& bytes, size_t item_bytes);

}  // namespace secant::test
