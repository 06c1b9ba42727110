#include "secant/poly.h"

#include "api/buffer.hpp"
#include "api/context.hpp"
#include "api/curve.hpp"
#include "api/errors.hpp"
#include "poly/operations.hpp"

using secant::api::guarded;
using secant::device::require_argument;
using secant::poly::Operand;
using secant::poly::Operations;

namespace {

/// What all the calls have in common.
class Call {
public:
    Call(secant_context* context, const secant_curve* curve, secant_form form, size_t count)
        : context_(secant::api::usable(context)), curve_(curve), montgomery_(form == SECANT_MONTGOMERY), count_(count) {
        require_argument(curve != nullptr, "the curve is null");
        require_argument(form == SECANT_PLAIN || montgomery_, "the form is unknown");
    }

    Operand elements(const secant_memory& memory, size_t count, const char* name) const {
        return secant::api::operand(context_, memory, count, curve_->r.size(), name);
    }
    Operand input(const secant_memory& memory) const { return elements(memory, count_, "an input"); }
    Operand single(const void* element, const char* name) const { return elements({element, nullptr, 0}, 1, name); }
    Operand optional(const void* element) const { return element != nullptr ? single(element, "") : Operand{}; }

    void combine(Combination combination, const Operand& a, const Operand& b, const Operand& factor,
                 const secant_memory& out) const {
        const Operand result = output(out, {a, b});
        run([&](const Operations& operations) { operations.combine(combination, a, b, factor, result); });
    }

    void invert(const Operand& a, const secant_memory& out) const {
        const Operand result = output(out, {a});
        run([&](const Operations& operations) { operations.invert(a, result); });
    }

    /// `states` may be null.
    void scan(Recurrence recurrence, const Operand& a, size_t width, const Operand& z, const secant_memory* states,
              const Operand& totals) const {
        const Operand result = states != nullptr ? output(*states, {a}) : Operand{};
        require_argument(!totals.overlaps(result), "the two outputs overlap");
        run([&](const Operations& operations) { operations.scan(recurrence, a, width, z, result, totals); });
    }

private:
    Operand output(const secant_memory& memory, std::initializer_list<Operand> inputs) const {
        const Operand result = elements(memory, count_, "the output");
        for (const Operand& operand : inputs) result.require_same_or_apart(operand);
        return result;
    }

    void run(const std::function<void(const Operations&)>& work) const {
        context_.poly.run(*curve_->curve, curve_->r.size(), montgomery_, work);
    }

    secant_context& context_;
    const secant_curve* curve_;
    bool montgomery_;
    size_t count_;
};

template <class Body>
secant_status with_call(secant_context* context, const secant_curve* curve, secant_form form, size_t count, Body body) {
    return guarded([&] { body(Call(context, curve, form, count)); });
}

}  // namespace

secant_status secant_poly_add(secant_context* context, const secant_curve* curve, size_t count, secant_memory a,
                              secant_memory b, secant_memory out) {
    return with_call(context, curve, SECANT_PLAIN, count,
                     [&](const Call& call) { call.combine(combine_add, call.input(a), call.input(b), {}, out); });
}

secant_status secant_poly_subtract(secant_context* context, const secant_curve* curve, size_t count, secant_memory a,
                                   secant_memory b, secant_memory out) {
    return with_call(context, curve, SECANT_PLAIN, count,
                     [&](const Call& call) { call.combine(combine_subtract, call.input(a), call.input(b), {}, out); });
}

secant_status secant_poly_multiply(secant_context* context, const secant_curve* curve, secant_form form, size_t count,
                                   secant_memory a, secant_memory b, secant_memory out) {
    return with_call(context, curve, form, count,
                     [&](const Call& call) { call.combine(combine_multiply, call.input(a), call.input(b), {}, out); });
}

secant_status secant_poly_scale(secant_context* context, const secant_curve* curve, secant_form form, size_t count,
                                const void* factor, secant_memory a, secant_memory out) {
    return with_call(context, curve, form, count, [&](const Call& call) {
        call.combine(combine_scale, call.input(a), {}, call.single(factor, "the factor"), out);
    });
}

secant_status secant_poly_add_scaled(secant_context* context, const secant_curve* curve, secant_form form, size_t count,
                                     secant_memory a, const void* factor, secant_memory b, secant_memory out) {
    return with_call(context, curve, form, count, [&](const Call& call) {
        call.combine(combine_add_scaled, call.input(a), call.input(b), call.single(factor, "the factor"), out);
    });
}

secant_status secant_poly_invert(secant_context* context, const secant_curve* curve, secant_form form, size_t count,
                                 secant_memory a, secant_memory out) {
    return with_call(context, curve, form, count, [&](const Call& call) { call.invert(call.input(a), out); });
}

secant_status secant_poly_to_montgomery(secant_context* context, const secant_curve* curve, size_t count,
                                        secant_memory a, secant_memory out) {
    return with_call(context, curve, SECANT_PLAIN, count,
                     [&](const Call& call) { call.combine(combine_convert, call.input(a), {}, {}, out); });
}

secant_status secant_poly_from_montgomery(secant_context* context, const secant_curve* curve, size_t count,
                                          secant_memory a, secant_memory out) {
    return with_call(context, curve, SECANT_MONTGOMERY, count,
                     [&](const Call& call) { call.combine(combine_convert, call.input(a), {}, {}, out); });
}

secant_status secant_poly_prefix_products(secant_context* context, const secant_curve* curve, secant_form form,
                                          size_t count, secant_memory a, secant_memory out, void* total) {
    return with_call(context, curve, form, count, [&](const Call& call) {
        call.scan(scan_product, call.input(a), 1, {}, &out, call.optional(total));
    });
}

secant_status secant_poly_evaluate(secant_context* context, const secant_curve* curve, secant_form form, size_t count,
                                   secant_memory a, const void* z, void* value) {
    return with_call(context, curve, form, count, [&](const Call& call) {
        call.scan(scan_horner, call.input(a), 1, call.single(z, "z"), nullptr,
                  call.single(value, "the place for the value"));
    });
}

secant_status secant_poly_divide_by_linear(secant_context* context, const secant_curve* curve, secant_form form,
                                           size_t count, secant_memory a, const void* z, secant_memory quotient,
                                           void* value) {
    return with_call(context, curve, form, count, [&](const Call& call) {
        call.scan(scan_horner, call.input(a), 1, call.single(z, "z"), &quotient, call.optional(value));
    });
}

secant_status secant_poly_divide_by_vanishing(secant_context* context, const secant_curve* curve, size_t count,
                                              secant_memory a, size_t n, secant_memory quotient,
                                              secant_memory remainder) {
    return with_call(context, curve, SECANT_PLAIN, count, [&](const Call& call) {
        require_argument(n >= 1 && n <= 1 << 30, "n must be from 1 to 2^30");
        const bool wanted = remainder.host != nullptr || remainder.buffer != nullptr;
        call.scan(scan_sum, call.input(a), n, {}, &quotient,
                  wanted ? call.elements(remainder, n, "the remainder") : Operand{});
    });
}
