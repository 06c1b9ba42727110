#include "secant/ntt.h"

#include "api/curve.hpp"
#include "api/points.hpp"
#include "ntt/domain.hpp"
#include "ntt/ntt.hpp"
#include "ntt/points.hpp"

using namespace secant::api;
using secant::ntt::Orders;
using secant::ntt::Request;

namespace {

Request request_of(const secant_curve* curve, size_t size, const secant_ntt_options& options) {
    required(curve, "curve");
    require(options.form == SECANT_PLAIN || options.form == SECANT_MONTGOMERY, "`form` is unknown");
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
    require(order == SECANT_NATURAL || order == SECANT_BIT_REVERSED, "an order is unknown");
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
        require(root != nullptr, "`root` is NULL");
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
        Execution execution(first_device(context), or_default(monitor));
        const size_t bytes = size * curve->r.size();
        const Array in = array_in(*context->devices, input, count, bytes, bytes, "input"),
                    out = array_in(*context->devices, output, count, bytes, bytes, "output");
        require_apart(execution.runtime, in, "input", out, "output", true);
        execution.progress.begin(count);
        transform(execution, request, orders_of(chosen), in, out);
    });
}

secant_status secant_ntt_points_var(secant_context* context, const secant_curve* curve, size_t size,
                                    const secant_point_array* input, const secant_point_array* output,
                                    const secant_ntt_options* options, const secant_monitor* monitor) {
    return guarded([&] {
        const secant_ntt_options chosen = or_standard(options);
        const Request request = request_of(curve, size, chosen);
        const secant::ec::Group group = group_of(curve, SECANT_G1);
        const Arrays arrays{devices_of(context), group};
        const Array in = arrays.points(input, "input"), out = arrays.points(output, "output");
        require(in.count == out.count, "`input` and `output` differ in length");
        require(in.count % size == 0, "`input` is not a whole number of arrays of that size");
        Execution execution(first_device(context), or_default(monitor));
        transform_points_var(execution, request, orders_of(chosen), in, out);
    });
}
