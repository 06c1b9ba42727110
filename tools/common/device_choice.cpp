#include "common/device_choice.hpp"

#include <sched.h>

#include <algorithm>
#include <thread>

#include "common/timeline.hpp"

namespace secant::cli {
namespace {

/// What CUDA's driver adds to a process, on an H200 with driver 580.
constexpr double driver_seconds = 0.3;

}  // namespace

size_t cores() {
#ifdef __linux__
    if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
    return std::max(std::thread::hardware_concurrency(), 1U);
}

std::string DeviceChoice::named() const {
    const char* variable = std::getenv("SECANT_DEVICE");
    return device.empty() && variable != nullptr ? variable : device;
}

double DeviceChoice::small_job_seconds() const {
    return named().empty() ? driver_seconds * static_cast<double>(cores()) : 0;
}

Device DeviceChoice::open_for(double seconds) const {
    const bool is_small = seconds < small_job_seconds();
    Context context = is_small ? Context("cpu", memory_cap) : open();
    mark_time("device open");
    std::string description = context.device().id + (is_small ? " (the job is too small for a GPU)" : "");
    return {std::move(context), std::move(description)};
}

}  // namespace secant::cli
