#include "devices.hpp"

#include <algorithm>
#include <cstdlib>

namespace secant::frigate {
namespace {

bool is_working_gpu(const DeviceInfo& device) { return device.is_gpu && device.problem.empty(); }

Context open_best() {
    const char* named = std::getenv("SECANT_DEVICE");
    if (named != nullptr && *named != '\0') return Context(named);
    return std::ranges::any_of(list_devices(), is_working_gpu) ? Context("gpus") : cpu_context();
}

}  // namespace

// A host may exit while DuckDB's threads still scan, so no destructor may close these.

const Context& cpu_context() {
    static const Context* const context = new Context("cpu");
    return *context;
}

const Context& best_context() {
    static const Context* const context = new Context(open_best());
    return *context;
}

bool has_gpu(const Context& context) { return std::ranges::any_of(context.devices(), &DeviceInfo::is_gpu); }

std::string describe(const Context& context) {
    const std::vector<DeviceInfo> devices = context.devices();
    const auto gpu = std::ranges::find_if(devices, &DeviceInfo::is_gpu);
    if (gpu == devices.end()) return "cpu";
    const auto count = std::ranges::count_if(devices, is_working_gpu);
    return gpu->id.substr(0, gpu->id.find(':')) + " (" + std::to_string(count) +
           (count == 1 ? " device)" : " devices)");
}

}  // namespace secant::frigate
