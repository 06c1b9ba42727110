// Batches of single field and point operations on a device.
#pragma once

#include "runtime/column.hpp"
#include "runtime/execution.hpp"
#include "secant/primitives.h"

namespace secant::primitives {

struct Request {
    secant_primitive primitive;
    secant_operands operands;
    secant_form form;
    size_t count;
    secant_column a, b;
    secant_output results;
};

/// Checks the request. The first call loads the kernels, and tries every operation on known answers.
void run(runtime::Execution& execution, const Request& request);

}  // namespace secant::primitives
