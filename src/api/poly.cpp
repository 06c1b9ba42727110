#include "secant/poly.h"

#include "api/buffer.hpp"
#include "api/curve.hpp"
#include "poly/operations.hpp"

using namespace secant::api;
using secant::poly::Operations;

namespace {

/// What all the calls have in common.
class Call {
public:
    Call(secant_context* context, const secant_curve* curve, secant_form form, size_t count)
        : devices_(devices_of(context)),
          runtime_(devices_.usable()),
          curve_(required(curve, "curve")),
          montgomery_(form == SECANT_MONTGOMERY),
          count_(count) {
        require(form == SECANT_PLAIN || montgomery_, "`form` is unknown");
    }

    Array elements(const secant_memory& memory, size_t count, const char* name) const {
        return array_in(devices_, memory, count, curve_.r.size(), curve_.r.size(), name);
    }
    Array single(const void* element, const char* name) const { return elements({element, nullptr, 0}, 1, name); }
    Array optional(const void* element) const { return element != nullptr ? single(element, "") : Array{}; }

    /// `b` may be NULL.
    void combine(Combination combination, const secant_memory& a, const secant_memory* b, const Array& factor,
                 const secant_memory& out) const {
        const Array result = elements(out, count_, "out"), first = input(a, "a", result, "out"),
                    second = b != nullptr ? input(*b, "b", result, "out") : Array();
        run([&](const Operations& operations) { operations.combine(combination, first, second, factor, result); });
    }

    void invert(const secant_memory& a, const secant_memory& out) const {
        const Array result = elements(out, count_, "out"), values = input(a, "a", result, "out");
        run([&](const Operations& operations) { operations.invert(values, result); });
    }

    /// `states` may be NULL.
    void scan(Recurrence recurrence, const secant_memory& a, size_t width, const Array& z, const secant_memory* states,
              const char* states_name, const Array& totals, const char* totals_name) const {
        const Array result = states != nullptr ? elements(*states, count_, states_name) : Array{},
                    values = input(a, "a", result, states_name);
        require_apart(runtime_, result, states_name, totals, totals_name);
        if (recurrence == scan_sum) require_apart(runtime_, values, "a", totals, totals_name, true);
        run([&](const Operations& operations) { operations.scan(recurrence, values, width, z, result, totals); });
    }

private:
    Array input(const secant_memory& memory, const char* name, const Array& output, const char* output_name) const {
        const Array array = elements(memory, count_, name);
        require_apart(runtime_, array, name, output, output_name, true);
        return array;
    }

    void run(const std::function<void(const Operations&)>& work) const {
        Execution execution(runtime_);
        const Operations operations(execution, *curve_.curve, montgomery_);
        execution.fit(1, [&](size_t) { work(operations); });
        execution.wait();
    }

    const Devices& devices_;
    Runtime& runtime_;
    const secant_curve& curve_;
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
                     [&](const Call& call) { call.combine(combine_add, a, &b, {}, out); });
}

secant_status secant_poly_subtract(secant_context* context, const secant_curve* curve, size_t count, secant_memory a,
                                   secant_memory b, secant_memory out) {
    return with_call(context, curve, SECANT_PLAIN, count,
                     [&](const Call& call) { call.combine(combine_subtract, a, &b, {}, out); });
}

secant_status secant_poly_multiply(secant_context* context, const secant_curve* curve, secant_form form, size_t count,
                                   secant_memory a, secant_memory b, secant_memory out) {
    return with_call(context, curve, form, count,
                     [&](const Call& call) { call.combine(combine_multiply, a, &b, {}, out); });
}

secant_status secant_poly_scale(secant_context* context, const secant_curve* curve, secant_form form, size_t count,
                                const void* factor, secant_memory a, secant_memory out) {
    return with_call(context, curve, form, count, [&](const Call& call) {
        call.combine(combine_scale, a, nullptr, call.single(factor, "factor"), out);
    });
}

secant_status secant_poly_add_scaled(secant_context* context, const secant_curve* curve, secant_form form, size_t count,
                                     secant_memory a, const void* factor, secant_memory b, secant_memory out) {
    return with_call(context, curve, form, count, [&](const Call& call) {
        call.combine(combine_add_scaled, a, &b, call.single(factor, "factor"), out);
    });
}

secant_status secant_poly_invert(secant_context* context, const secant_curve* curve, secant_form form, size_t count,
                                 secant_memory a, secant_memory out) {
    return with_call(context, curve, form, count, [&](const Call& call) { call.invert(a, out); });
}

secant_status secant_poly_to_montgomery(secant_context* context, const secant_curve* curve, size_t count,
                                        secant_memory a, secant_memory out) {
    return with_call(context, curve, SECANT_PLAIN, count,
                     [&](const Call& call) { call.combine(combine_convert, a, nullptr, {}, out); });
}

secant_status secant_poly_from_montgomery(secant_context* context, const secant_curve* curve, size_t count,
                                          secant_memory a, secant_memory out) {
    return with_call(context, curve, SECANT_MONTGOMERY, count,
                     [&](const Call& call) { call.combine(combine_convert, a, nullptr, {}, out); });
}

secant_status secant_poly_prefix_products(secant_context* context, const secant_curve* curve, secant_form form,
                                          size_t count, secant_memory a, secant_memory out, void* total) {
    return with_call(context, curve, form, count, [&](const Call& call) {
        call.scan(scan_product, a, 1, {}, &out, "out", call.optional(total), "total");
    });
}

secant_status secant_poly_evaluate(secant_context* context, const secant_curve* curve, secant_form form, size_t count,
                                   secant_memory a, const void* z, void* value) {
    return with_call(context, curve, form, count, [&](const Call& call) {
        call.scan(scan_horner, a, 1, call.single(z, "z"), nullptr, "", call.single(value, "value"), "value");
    });
}

secant_status secant_poly_divide_by_linear(secant_context* context, const secant_curve* curve, secant_form form,
                                           size_t count, secant_memory a, const void* z, secant_memory quotient,
                                           void* value) {
    return with_call(context, curve, form, count, [&](const Call& call) {
        call.scan(scan_horner, a, 1, call.single(z, "z"), &quotient, "quotient", call.optional(value), "value");
    });
}

secant_status secant_poly_divide_by_vanishing(secant_context* context, const secant_curve* curve, size_t count,
                                              secant_memory a, size_t n, secant_memory quotient,
                                              secant_memory remainder) {
    return with_call(context, curve, SECANT_PLAIN, count, [&](const Call& call) {
        require(n >= 1 && n <= 1 << 30, "`n` must be from 1 to 2^30");
        const bool wanted = remainder.host != nullptr || remainder.buffer != nullptr;
        call.scan(scan_sum, a, n, {}, &quotient, "quotient",
                  wanted ? call.elements(remainder, n, "remainder") : Array{}, "remainder");
    });
}
