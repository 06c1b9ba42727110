// Shares that run side by side.
#pragma once

#include <exception>

#include "device/team/team.hpp"

namespace secant::device {

struct Outcome {
    std::exception_ptr error;
    double seconds = 0, kernel_seconds = 0;
};

/// Returns when all have ended. The call's monitor hears, on this thread, of their items and of `done` earlier ones.
/// If it cancels, so do the shares.
std::vector<Outcome> run_round(std::span<const Share> shares, const std::function<void(const Share&)>& work,
                               const secant_monitor& monitor, size_t done, size_t total);

/// The progress function of every share.
int note_progress(void* user, size_t done, size_t total);

}  // namespace secant::device
