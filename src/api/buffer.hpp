// What a secant_buffer is.
#pragma once

#include "device/memory.hpp"
#include "poly/operand.hpp"
#include "secant/buffer.h"

struct secant_buffer {
    secant_context* context;
    secant::device::Buffer memory;
};

namespace secant::api {

/// `count` items of `item_bytes` each. Refuses memory that is null, of another context, or too short.
poly::Operand operand(const secant_context& context, const secant_memory& memory, size_t count, size_t item_bytes,
                      const char* name);

}  // namespace secant::api
