// What a secant_buffer is.
#pragma once

#include "api/context.hpp"
#include "secant/buffer.h"

struct secant_buffer {
    std::shared_ptr<secant::runtime::Devices> devices;
    secant::device::Buffer memory;
};

namespace secant::api {

/// `count` items of `size` bytes, `stride` apart. Refuses memory that is too short or of another context, and unless
/// `sizes_only` memory that is NULL.
Array array_in(const Devices& devices, const secant_memory& memory, size_t count, size_t size, size_t stride,
               const char* name, bool sizes_only = false);

/// Refuses an output that overlaps an input, unless it may be that very input and is.
void require_apart(const Runtime& runtime, const Array& input, const char* input_name, const Array& output,
                   const char* output_name, bool allows_in_place = false);

}  // namespace secant::api
