// What a secant_buffer is.
#pragma once

#include "device/memory.hpp"
#include "secant/buffer.h"

struct secant_buffer {
    secant_context* context;
    secant::device::Buffer memory;
};
