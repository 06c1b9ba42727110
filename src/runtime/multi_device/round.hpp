// Parts that run side by side.
#pragma once

#include <exception>

#include "runtime/multi_device/scheduler.hpp"

namespace secant::runtime {

struct Outcome {
    std::exception_ptr error;
    double seconds = 0, kernel_seconds = 0;
};

/// Returns when all have ended. The call's monitor hears, on this thread, of their items and of `done` earlier ones.
/// If it cancels, so do the parts.
std::vector<Outcome> run_round(std::span<const Part> parts, const std::function<void(const Part&)>& work,
                               const secant_monitor& monitor, size_t done, size_t total);

}  // namespace secant::runtime
