// The device on which a subcommand runs.
#pragma once

#include <string>

#include "secant/context.hpp"

namespace secant::cli {

/// Those that this process may run on.
size_t cores();

struct Device {
    Context context;
    std::string description;  ///< for the summary, after "on"
};

/// The options that every subcommand takes.
struct DeviceChoice {
    std::string device;
    size_t memory_cap = 0;

    /// The device that the option names, or else SECANT_DEVICE; empty if neither does.
    [[nodiscard]] std::string named() const;
    /// The most seconds of one core's work for which the CPU is taken; 0 if a device is named.
    [[nodiscard]] double small_job_seconds() const;

    /// The named device, or the best.
    [[nodiscard]] Context open() const { return Context(device, memory_cap); }
    /// The same, unless the job is small. It would take one core `seconds`.
    [[nodiscard]] Device open_for(double seconds) const;
};

}  // namespace secant::cli
