// Number-theoretic transforms over a curve's scalar field. See ntt.h.
#pragma once

#include "secant/ntt.h"
#include "secant/points.hpp"
#include "secant/poly.hpp"

namespace secant {

enum class Order { natural = SECANT_NATURAL, bit_reversed = SECANT_BIT_REVERSED };

/// See secant_ntt_options.
struct NttOptions {
    bool inverse = false;
    Order input_order = Order::natural;
    Order output_order = Order::natural;
    bool coset = false;
    std::span<const uint8_t> root{}, shift{};  ///< empty for the standard ones
    Form form = Form::plain;
    size_t count = 1;  ///< of the arrays into which the operands are divided
};

namespace detail {

inline secant_ntt_options c_options(const Curve& curve, const NttOptions& options) {
    const auto given = [&](const char* name, std::span<const uint8_t> scalar) {
        return scalar.empty() ? nullptr : one_scalar(curve, name, scalar);
    };
    return {options.inverse,
            static_cast<secant_order>(options.input_order),
            static_cast<secant_order>(options.output_order),
            options.coset,
            given("root", options.root),
            given("shift", options.shift),
            static_cast<secant_form>(options.form)};
}

/// The size of each of the arrays. An empty batch has arrays of size 1.
inline size_t transform_size(size_t items, const NttOptions& options) {
    if (options.count == 0 ? items != 0 : items % options.count != 0)
        refuse("input", "cannot be divided into `count` arrays");
    return options.count == 0 ? 1 : items / options.count;
}

}  // namespace detail

[[nodiscard]] inline std::vector<uint8_t> ntt_root(const Curve& curve, size_t size, Form form = Form::plain) {
    std::vector<uint8_t> root(curve.scalar_bytes());
    check(secant_ntt_root(curve.handle(), size, static_cast<secant_form>(form), root.data()));
    return root;
}

inline void ntt(const Context& context, const Curve& curve, Source input, Destination output,
                const NttOptions& options = {}, const Monitor& monitor = {}) {
    const size_t size =
        detail::transform_size(detail::common_count(curve, {{"input", input}, {"output", output}}), options);
    const secant_ntt_options converted = detail::c_options(curve, options);
    detail::monitored(monitor, [&](const secant_monitor* c_monitor) {
        return secant_ntt(context.handle(), curve.handle(), size, options.count, input.memory(), output.memory(),
                          &converted, c_monitor);
    });
}

inline void ntt_points_var(const Context& context, const Curve& curve, const PointArray& input,
                           const PointArray& output, const NttOptions& options = {}, const Monitor& monitor = {}) {
    const size_t size = detail::transform_size(input.size(), options);
    const secant_ntt_options converted = detail::c_options(curve, options);
    detail::monitored(monitor, [&](const secant_monitor* c_monitor) {
        return secant_ntt_points_var(context.handle(), curve.handle(), size, input.get(), output.get(), &converted,
                                     c_monitor);
    });
}

}  // namespace secant
