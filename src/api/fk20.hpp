// What the calls of FK20 and KZG share.
#pragma once

#include "api/context.hpp"
#include "fk20/run.hpp"

namespace secant::api {

inline fk20::Engines engines_of(secant_context& context) {
    return {*context.device, context.transfers, context.modules, context.workspaces, context.msm, context.ntt};
}

inline device::Output required_output(const secant_output& output, size_t count, const char* name, size_t size) {
    if (count != 0 && output.data == nullptr)
        throw device::Failure(SECANT_BAD_ARGUMENT, std::string(name) + ": the data pointer is null");
    return {output, count, name, {size}};
}

}  // namespace secant::api
