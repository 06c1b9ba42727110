#include "secant/ntt.h"

#include "api/buffer.hpp"
#include "api/context.hpp"
#include "api/curve.hpp"
#include "api/errors.hpp"
#include "api/points.hpp"
#include "ntt/domain.hpp"

using namespace secant::api;
using secant::device::require_argument;
using secant::ntt::Orders;
using secant::ntt::Request;
using secant::poly::Operand;

namespace {

Request request_of(const secant_curve* curve, size_t size, const secant_ntt_options& options) {
    require_argument(curve != nullptr, "the curve is null");
    require_argument(options.form == SECANT_PLAIN || options.form == SECANT_MONTGOMERY, "the form is unknown");
    const auto copy = [&](const void* scalar) {
        const auto* bytes = static_cast<const uint8_t*>(scalar);
        return bytes != nullptr ? std::vector(bytes, bytes + curve->r.size()) : std::vector<uint8_t>();
    };
    Request request{curve->curve,
                    size,
                    options.inverse != 0,
                    options.coset != 0 || options.shift != nullptr,
                    options.form == SECANT_MONTGOMERY,
                    copy(options.root),
                    copy(options.shift)};
    secant::ntt::check_size(request);
    return request;
}

bool is_reversed(secant_order order) {
    require_argument(order == SECANT_NATURAL || order == SECANT_BIT_REVERSED, "an order is unknown");
    return order == SECANT_BIT_REVERSED;
}

Orders orders_of(const secant_ntt_options& options) {
    return {is_reversed(options.input_order), is_reversed(options.output_order)};
}

secant_ntt_options or_standard(const secant_ntt_options* options) {
    return options != nullptr ? *options : secant_ntt_options{};
}

}  // namespace

secant_status secant_ntt_root(const secant_curve* curve, size_t size, secant_form form, void* root) {
    return guarded([&] {
        require_argument(root != nullptr, "the place for the root is null");
        secant_ntt_options options{};
        options.form = form;
        std::ranges::copy(secant::ntt::standard_root(request_of(curve, size, options)), static_cast<uint8_t*>(root));
    });
}

secant_status secant_ntt(secant_context* context, const secant_curve* curve, size_t size, size_t count,
                         secant_memory input, secant_memory output, const secant_ntt_options* options,
                         const secant_monitor* monitor) {
    return guarded([&] {
        const secant_ntt_options chosen = or_standard(options);
        const Request request = request_of(curve, size, chosen);
        const Operand in = operand(usable(context), input, count, size * curve->r.size(), "the input");
        const Operand out = operand(*context, output, count, size * curve->r.size(), "the output");
        out.require_same_or_apart(in);
        context->ntt.transform(request, orders_of(chosen), in, out, or_default(monitor));
    });
}

secant_status secant_ntt_points_var(secant_context* context, const secant_curve* curve, size_t size,
                                    const secant_point_array* input, const secant_point_array* output,
                                    const secant_ntt_options* options, const secant_monitor* monitor) {
    return guarded([&] {
        const secant_ntt_options chosen = or_standard(options);
        const Request request = request_of(curve, size, chosen);
        const secant::msm::Shape shape = shape_of(curve, SECANT_G1);
        const Arrays arrays{usable(context), shape};
        const secant::msm::Operand in = arrays.points(input, "input"), out = arrays.points(output, "output");
        require_argument(in.count == out.count, "the input and the output differ in length");
        require_argument(in.count % size == 0, "the input is not a whole number of arrays of that size");
        context->ntt.transform_points_var(context->msm.kit(shape), request, orders_of(chosen), in, out,
                                          or_default(monitor));
    });
}
