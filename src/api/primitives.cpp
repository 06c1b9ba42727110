#include "secant/primitives.h"

#include "api/context.hpp"
#include "protocols/primitives/apply.hpp"

using namespace secant::api;

secant_status secant_secp256k1_apply(secant_context* context, secant_primitive primitive, secant_operands operands,
                                     secant_form form, size_t count, secant_column a, secant_column b,
                                     secant_output results, const secant_monitor* monitor) {
    return guarded([&] {
        Execution execution(first_device(context), or_default(monitor));
        secant::primitives::run(execution, {primitive, operands, form, count, a, b, results});
    });
}
