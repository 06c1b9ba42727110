// Single operations of secp256k1's arithmetic. All are public; primitives.h gives the formats and rules.
#pragma once

#include "secant/batch.hpp"
#include "secant/curve.hpp"
#include "secant/primitives.h"

namespace secant {

struct Primitive {
    secant_primitive operation;
    secant_operands operands;
    Form form = Form::plain;
};

/// For an operation of one operand, pass `a` again as `b`.
inline void apply_primitive(const Context& context, Primitive primitive, const Column& a, const Column& b,
                            const Output& results, const Monitor& monitor = {}) {
    const size_t n = a.size();
    detail::monitored(monitor, [&](const secant_monitor* c_monitor) {
        return secant_secp256k1_apply(context.handle(), primitive.operation, primitive.operands,
                                      static_cast<secant_form>(primitive.form), n, a.of(n, "a"), b.of(n, "b"),
                                      results.of(n, "results"), c_monitor);
    });
}

}  // namespace secant
