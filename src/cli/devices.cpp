#include <fmt/format.h>

#include "cli/commands.hpp"

namespace secant::cli {

Exit devices(const DeviceChoice& choice) {
    for (const DeviceInfo& device : list_devices()) {
        if (!device.problem.empty()) {
            fmt::print("{:<10}unavailable: {}\n", device.id, device.problem);
            continue;
        }
        const bool only_by_name = !device.is_gpu && device.id != "cpu";
        fmt::print("{:<10}{}; {} {}; {:.1f} GiB; {}{}\n", device.id, device.name, device.compute_units,
                   device.id == "cpu" ? "threads" : "compute units", static_cast<double>(device.memory) / (1 << 30),
                   device.driver, only_by_name ? "; used only when named" : "");
    }
    const Context context = choice.open();
    fmt::print("\ndefault: {}: {}\n", context.device().id, context.reason());
    return Exit::ok;
}

}  // namespace secant::cli
