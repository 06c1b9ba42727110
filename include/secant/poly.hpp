// Arrays over a curve's scalar field. See poly.h.
#pragma once

#include <optional>

#include "secant/buffer.hpp"
#include "secant/curve.hpp"
#include "secant/poly.h"

namespace secant {
namespace detail {

/// The number of items in each of the operands.
inline size_t common_count(size_t item_bytes, std::initializer_list<Source> operands) {
    const size_t bytes = operands.begin()->size();
    for (const Source& operand : operands)
        if (operand.size() != bytes) throw Error(SECANT_BAD_ARGUMENT, "the operands differ in size");
    if (item_bytes == 0 || bytes % item_bytes != 0)
        throw Error(SECANT_BAD_ARGUMENT, "an operand is not a whole number of items");
    return bytes / item_bytes;
}

inline const uint8_t* one_scalar(const Curve& curve, std::span<const uint8_t> scalar) {
    if (scalar.size() != curve.scalar_bytes())
        throw Error(SECANT_BAD_ARGUMENT,
                    "a scalar of this curve has " + std::to_string(curve.scalar_bytes()) + " bytes");
    return scalar.data();
}

}  // namespace detail

/// The operations of one field, on elements of one form. It must not outlive the context.
class Polynomials {
public:
    using Scalar = std::span<const uint8_t>;

    Polynomials(const Context& context, Curve curve, Form form)
        : context_(context.handle()), curve_(std::move(curve)), form_(static_cast<secant_form>(form)) {}

    void add(Source a, Source b, Destination out) const {
        check(secant_poly_add(context_, curve_.handle(), count({a, b, out}), a.memory(), b.memory(), out.memory()));
    }
    void subtract(Source a, Source b, Destination out) const {
        check(
            secant_poly_subtract(context_, curve_.handle(), count({a, b, out}), a.memory(), b.memory(), out.memory()));
    }
    void multiply(Source a, Source b, Destination out) const {
        check(secant_poly_multiply(context_, curve_.handle(), form_, count({a, b, out}), a.memory(), b.memory(),
                                   out.memory()));
    }
    void scale(Scalar factor, Source a, Destination out) const {
        check(secant_poly_scale(context_, curve_.handle(), form_, count({a, out}), one(factor), a.memory(),
                                out.memory()));
    }
    void add_scaled(Source a, Scalar factor, Source b, Destination out) const {
        check(secant_poly_add_scaled(context_, curve_.handle(), form_, count({a, b, out}), a.memory(), one(factor),
                                     b.memory(), out.memory()));
    }
    void invert(Source a, Destination out) const {
        check(secant_poly_invert(context_, curve_.handle(), form_, count({a, out}), a.memory(), out.memory()));
    }
    void to_montgomery(Source a, Destination out) const {
        check(secant_poly_to_montgomery(context_, curve_.handle(), count({a, out}), a.memory(), out.memory()));
    }
    void from_montgomery(Source a, Destination out) const {
        check(secant_poly_from_montgomery(context_, curve_.handle(), count({a, out}), a.memory(), out.memory()));
    }

    /// Returns the product of all.
    std::vector<uint8_t> prefix_products(Source a, Destination out) const {
        std::vector<uint8_t> total(curve_.scalar_bytes());
        check(secant_poly_prefix_products(context_, curve_.handle(), form_, count({a, out}), a.memory(), out.memory(),
                                          total.data()));
        return total;
    }
    [[nodiscard]] std::vector<uint8_t> evaluate(Source a, Scalar z) const {
        std::vector<uint8_t> value(curve_.scalar_bytes());
        check(secant_poly_evaluate(context_, curve_.handle(), form_, count({a}), a.memory(), one(z), value.data()));
        return value;
    }
    /// Returns a(z).
    std::vector<uint8_t> divide_by_linear(Source a, Scalar z, Destination quotient) const {
        std::vector<uint8_t> value(curve_.scalar_bytes());
        check(secant_poly_divide_by_linear(context_, curve_.handle(), form_, count({a, quotient}), a.memory(), one(z),
                                           quotient.memory(), value.data()));
        return value;
    }
    void divide_by_vanishing(Source a, size_t n, Destination quotient,
                             std::optional<Destination> remainder = {}) const {
        if (remainder && count({*remainder}) != n)
            throw Error(SECANT_BAD_ARGUMENT, "the remainder must have n elements");
        check(secant_poly_divide_by_vanishing(context_, curve_.handle(), count({a, quotient}), a.memory(), n,
                                              quotient.memory(), remainder ? remainder->memory() : secant_memory{}));
    }

private:
    [[nodiscard]] size_t count(std::initializer_list<Source> operands) const {
        return detail::common_count(curve_.scalar_bytes(), operands);
    }
    [[nodiscard]] const uint8_t* one(Scalar scalar) const { return detail::one_scalar(curve_, scalar); }

    secant_context* context_;
    Curve curve_;
    secant_form form_;
};

}  // namespace secant
