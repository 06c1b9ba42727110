// Batches of single field and point operations on a device.
#pragma once

#include "device/column.hpp"
#include "device/first_use.hpp"
#include "device/pipeline/pipeline.hpp"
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

class Engine {
public:
    Engine(device::Device& device, device::Pipeline& pipeline) : device_(device), pipeline_(pipeline) {}

    /// Checks the request. The first call loads the kernels, and tries every operation on known answers.
    void run(const Request& request, const secant_monitor& monitor);

private:
    void run_untried(const Request& request, const secant_monitor& monitor);
    bool gives_known_answers();

    device::Device& device_;
    device::Pipeline& pipeline_;
    device::FirstUse first_use_;
};

}  // namespace secant::primitives
