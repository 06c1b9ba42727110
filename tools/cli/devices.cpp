// secant devices.
#include <fmt/format.h>

#include "common/subcommand.hpp"
#include "secant/check.h"

namespace secant::cli {
namespace {

bool is_unvalidated(const std::string& id) { return *secant_device_caution(id.c_str()) != '\0'; }
bool is_only_by_name(const DeviceInfo& device) {
    return is_unvalidated(device.id) || (!device.is_gpu && device.id != "cpu");
}

/// Why the device fails the known-answer check; empty if it passes.
std::string fault_of(const std::string& id) {
    try {
        check(secant_context_check(Context(id).handle()));
        return "";
    } catch (const Error& error) {
        return error.what();
    }
}

void print_device(const DeviceInfo& device, const std::string& problem) {
    const std::string caution = secant_device_caution(device.id.c_str());
    if (problem.empty())
        fmt::print("{:<10}{}; {} {}; {:.1f} GiB; {}{}\n", device.id, device.name, device.compute_units,
                   device.id == "cpu" ? "threads" : "compute units", static_cast<double>(device.memory) / (1 << 30),
                   device.driver, is_only_by_name(device) ? "; used only when named" : "");
    else
        fmt::print("{:<10}unavailable: {}\n", device.id, problem);
    if (!caution.empty()) fmt::print("{:<10}{}\n", "", caution);
}

struct Devices : Command {
    explicit Devices(Options&) {}
    Exit run(const DeviceChoice& choice) override;
};

Exit Devices::run(const DeviceChoice& choice) {
    // An unvalidated back end is started alone, as in any other command.
    const bool alone = is_unvalidated(choice.named());
    // What runs only when named is also checked only then.
    for (const DeviceInfo& device : alone ? std::vector<DeviceInfo>() : list_devices())
        print_device(device, device.problem.empty() && !is_only_by_name(device) ? fault_of(device.id) : device.problem);
    std::fflush(stdout);
    const Context context = choice.open();
    check(secant_context_check(context.handle()));
    if (alone) print_device(context.device(), "");
    fmt::print("\ndefault: {}: {}; it passed the known-answer check\n", context.device().id, context.reason());
    return Exit::ok;
}

const Subcommand subcommand("devices", "List the devices, and say which is the default", "secant devices",
                            make<Devices>);

}  // namespace
}  // namespace secant::cli
