#include "device/cuda/driver.hpp"

#include <fmt/format.h>

#include "device/failure.hpp"
#include "device/lazy.hpp"

namespace secant::device::cuda {

const Driver& driver() {
    static constinit Lazy<Driver> opened;
    return opened.get();
}

void fail(Result result, const char* function) {
    const char* text = nullptr;
    driver().error_string.unchecked(result, &text);
    throw Failure(
        result == cuda_hip::out_of_memory ? SECANT_OUT_OF_MEMORY : SECANT_DEVICE_FAILED,
        fmt::format("{} failed: {} (CUDA error {})", function, text != nullptr ? text : "unknown cause", result));
}

}  // namespace secant::device::cuda
