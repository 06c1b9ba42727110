#include "secant/primitives.h"

#include "api/context.hpp"
#include "api/errors.hpp"

using namespace secant::api;

secant_status secant_secp256k1_apply(secant_context* context, secant_primitive primitive, secant_operands operands,
                                     secant_form form, size_t count, secant_column a, secant_column b,
                                     secant_output results, const secant_monitor* monitor) {
    return guarded([&] {
        usable(context).primitives.run({primitive, operands, form, count, a, b, results}, or_default(monitor));
    });
}
