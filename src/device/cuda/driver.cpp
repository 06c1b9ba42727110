#include "device/cuda/driver.hpp"

#include <fmt/format.h>

#include "device/failure.hpp"

namespace secant::device::cuda {

const Driver& driver() {
    static const Driver& opened = *new Driver;  // never destroyed: contexts may outlive static objects
    return opened;
}

void fail(Result result, const char* function) {
    const char* text = nullptr;
    driver().error_string.unchecked(result, &text);
    throw Failure(
        result == flat::out_of_memory ? SECANT_OUT_OF_MEMORY : SECANT_DEVICE_FAILED,
        fmt::format("{} failed: {} (CUDA error {})", function, text != nullptr ? text : "unknown cause", result));
}

}  // namespace secant::device::cuda
