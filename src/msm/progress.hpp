// Tells a caller's monitor how far a call is.
#pragma once

#include "device/failure.hpp"

namespace secant::msm {

class Progress {
public:
    Progress(const secant_monitor& monitor, size_t total) : monitor_(monitor), total_(total) {
        device::require_argument(monitor.kernel_seconds == nullptr,
                                 "this call does not measure kernel_seconds: time it with its operands in buffers");
    }

    /// Throws if the caller cancels while something is left to do.
    void advance(size_t items) {
        done_ += items;
        if (monitor_.progress != nullptr && monitor_.progress(monitor_.user, done_, total_) != 0 && done_ < total_)
            throw device::Failure(SECANT_CANCELLED, "the call was cancelled");
    }

private:
    secant_monitor monitor_;
    size_t total_, done_ = 0;
};

}  // namespace secant::msm
