// Arrays over a curve's scalar field. See poly.h.
#pragma once

#include <optional>

#include "secant/buffer.hpp"
#include "secant/curve.hpp"
#include "secant/poly.h"

namespace secant {
namespace detail {

struct Operand {
    const char* name;
    const Source& source;
};

/// The number of scalars in each of the operands.
inline size_t common_count(const Curve& curve, std::initializer_list<Operand> operands) {
    const Operand& first = *operands.begin();
    const size_t bytes = first.source.size();
    for (const Operand& operand : operands)
        if (operand.source.size() != bytes)
            refuse(operand.name, std::string("and `").append(first.name).append("` differ in size"));
    if (bytes % curve.scalar_bytes() != 0) refuse(first.name, "is not a whole number of scalars");
    return bytes / curve.scalar_bytes();
}

inline const uint8_t* one_scalar(const Curve& curve, const char* name, std::span<const uint8_t> scalar) {
    if (scalar.size() != curve.scalar_bytes())
        refuse(name, "must have " + std::to_string(curve.scalar_bytes()) + " bytes, as a scalar of this curve does");
    return scalar.data();
}

}  // namespace detail

/// The operations of one field, on elements of one form.
class Polynomials {
public:
    using Scalar = std::span<const uint8_t>;

    Polynomials(Context context, Curve curve, Form form)
        : context_(std::move(context)), curve_(std::move(curve)), form_(static_cast<secant_form>(form)) {}

    void add(Source a, Source b, Destination out) const {
        check(secant_poly_add(context_.handle(), curve_.handle(), count({{"a", a}, {"b", b}, {"out", out}}), a.memory(),
                              b.memory(), out.memory()));
    }
    void subtract(Source a, Source b, Destination out) const {
        check(secant_poly_subtract(context_.handle(), curve_.handle(), count({{"a", a}, {"b", b}, {"out", out}}),
                                   a.memory(), b.memory(), out.memory()));
    }
    void multiply(Source a, Source b, Destination out) const {
        check(secant_poly_multiply(context_.handle(), curve_.handle(), form_, count({{"a", a}, {"b", b}, {"out", out}}),
                                   a.memory(), b.memory(), out.memory()));
    }
    void scale(Scalar factor, Source a, Destination out) const {
        check(secant_poly_scale(context_.handle(), curve_.handle(), form_, count({{"a", a}, {"out", out}}),
                                one("factor", factor), a.memory(), out.memory()));
    }
    void add_scaled(Source a, Scalar factor, Source b, Destination out) const {
        check(secant_poly_add_scaled(context_.handle(), curve_.handle(), form_,
                                     count({{"a", a}, {"b", b}, {"out", out}}), a.memory(), one("factor", factor),
                                     b.memory(), out.memory()));
    }
    void invert(Source a, Destination out) const {
        check(secant_poly_invert(context_.handle(), curve_.handle(), form_, count({{"a", a}, {"out", out}}), a.memory(),
                                 out.memory()));
    }
    void to_montgomery(Source a, Destination out) const {
        check(secant_poly_to_montgomery(context_.handle(), curve_.handle(), count({{"a", a}, {"out", out}}), a.memory(),
                                        out.memory()));
    }
    void from_montgomery(Source a, Destination out) const {
        check(secant_poly_from_montgomery(context_.handle(), curve_.handle(), count({{"a", a}, {"out", out}}),
                                          a.memory(), out.memory()));
    }

    /// Returns the product of all.
    std::vector<uint8_t> prefix_products(Source a, Destination out) const {
        std::vector<uint8_t> total(curve_.scalar_bytes());
        check(secant_poly_prefix_products(context_.handle(), curve_.handle(), form_, count({{"a", a}, {"out", out}}),
                                          a.memory(), out.memory(), total.data()));
        return total;
    }
    [[nodiscard]] std::vector<uint8_t> evaluate(Source a, Scalar z) const {
        std::vector<uint8_t> value(curve_.scalar_bytes());
        check(secant_poly_evaluate(context_.handle(), curve_.handle(), form_, count({{"a", a}}), a.memory(),
                                   one("z", z), value.data()));
        return value;
    }
    /// Returns a(z).
    std::vector<uint8_t> divide_by_linear(Source a, Scalar z, Destination quotient) const {
        std::vector<uint8_t> value(curve_.scalar_bytes());
        check(secant_poly_divide_by_linear(context_.handle(), curve_.handle(), form_,
                                           count({{"a", a}, {"quotient", quotient}}), a.memory(), one("z", z),
                                           quotient.memory(), value.data()));
        return value;
    }
    void divide_by_vanishing(Source a, size_t n, Destination quotient,
                             std::optional<Destination> remainder = {}) const {
        if (remainder && count({{"remainder", *remainder}}) != n) detail::refuse("remainder", "must have `n` elements");
        check(secant_poly_divide_by_vanishing(context_.handle(), curve_.handle(),
                                              count({{"a", a}, {"quotient", quotient}}), a.memory(), n,
                                              quotient.memory(), remainder ? remainder->memory() : secant_memory{}));
    }

private:
    [[nodiscard]] size_t count(std::initializer_list<detail::Operand> operands) const {
        return detail::common_count(curve_, operands);
    }
    [[nodiscard]] const uint8_t* one(const char* name, Scalar scalar) const {
        return detail::one_scalar(curve_, name, scalar);
    }

    Context context_;
    Curve curve_;
    secant_form form_;
};

}  // namespace secant
