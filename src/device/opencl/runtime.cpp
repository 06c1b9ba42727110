#include "device/opencl/runtime.hpp"

#include <fmt/format.h>

#include "device/failure.hpp"
#include "device/lazy.hpp"

namespace secant::device::opencl {

const Runtime& runtime() {
    static constinit Lazy<Runtime> opened;
    return opened.get();
}

void check(cl_int status, const char* action) {
    if (status == CL_SUCCESS) return;
    const bool no_memory = status == CL_MEM_OBJECT_ALLOCATION_FAILURE || status == CL_OUT_OF_HOST_MEMORY ||
                           status == CL_INVALID_BUFFER_SIZE;
    throw Failure(no_memory ? SECANT_OUT_OF_MEMORY : SECANT_DEVICE_FAILED,
                  fmt::format("OpenCL could not {}: {}error {}", action, no_memory ? "out of memory, " : "", status));
}

}  // namespace secant::device::opencl
