// Work on many independent items, as the pipeline takes it.
#pragma once

#include <functional>

#include "device/stream.hpp"
#include "secant/types.h"

namespace secant::device {

/// Some items on the device. Each pointer leads to `count` records, and is aligned for any type.
struct Chunk {
    Pointer input;
    Pointer output;  ///< zero at first, so that a kernel that did not run cannot leave an earlier result
    Pointer scratch;
    uint32_t count;
    size_t first;  ///< the number of the first item in its batch: of use only to an operation that no other call shares
};

/// What the device does to each item. Records have a fixed size, and carry any option that a call may choose, so that
/// items of different calls can share a launch.
struct Operation {
    size_t input_bytes, output_bytes, scratch_bytes;
    std::function<void(Stream&, const Chunk&)> launch;
    /// Its input, output and scratch records are wiped from device and staging memory before a call returns or throws.
    bool secret = false;
};

/// One call. `pack` writes the input records of the items [first, first + count), and `unpack` reads their output
/// records. Both run on any thread, for several ranges at once.
struct Batch {
    const Operation& operation;
    size_t count;
    std::function<void(size_t first, size_t count, uint8_t* records)> pack;
    std::function<void(size_t first, size_t count, const uint8_t* records)> unpack;
    secant_monitor monitor{};
};

}  // namespace secant::device
