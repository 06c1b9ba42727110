#include "device/memory.hpp"

#include <fmt/format.h>

#include "device/failure.hpp"

namespace secant::device {

Handle MemoryAccount::reserve(size_t bytes) {
    size_t used = used_;
    do {
        if (bytes > cap_ - used)
            throw Failure(SECANT_OUT_OF_MEMORY,
                          fmt::format("{} more bytes would pass the memory cap of {}, of which {} are in use", bytes,
                                      cap_, used));
    } while (!used_.compare_exchange_weak(used, used + bytes));
    for (size_t peak = peak_; peak < used + bytes;) peak_.compare_exchange_weak(peak, used + bytes);
    return {nullptr, [this, bytes](void*) { used_ -= bytes; }};
}

}  // namespace secant::device
