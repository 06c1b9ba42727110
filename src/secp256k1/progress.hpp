// One count of progress for a call that runs many batches.
#pragma once

#include "device/failure.hpp"

namespace secant::secp256k1 {

class Progress {
public:
    Progress(const secant_monitor& monitor, size_t total) : monitor_(monitor), total_(total) {
        device::require_argument(monitor.kernel_seconds == nullptr, "this call cannot time its kernels apart");
    }

    /// For a batch whose items count as done, or for one that only lets the caller cancel.
    secant_monitor watch(bool counts) {
        check();
        counts_ = counts;
        before_ = done_;
        return {monitor_.progress != nullptr ? report : nullptr, this, nullptr};
    }

    /// For items that were done without a watched batch.
    void advance(size_t items) {
        const secant_monitor watched = watch(true);
        if (watched.progress != nullptr) report(this, items, items);
    }

    /// The pipeline cannot heed a wish to cancel that comes at the end of a batch.
    void check() const {
        if (cancelled_) throw device::Failure(SECANT_CANCELLED, "the call was cancelled");
    }

private:
    static int report(void* user, size_t done, size_t) {
        Progress& self = *static_cast<Progress*>(user);
        if (self.counts_) self.done_ = self.before_ + done;
        self.cancelled_ = self.cancelled_ || self.monitor_.progress(self.monitor_.user, self.done_, self.total_) != 0;
        return self.cancelled_ ? 1 : 0;
    }

    secant_monitor monitor_;
    size_t total_, before_ = 0, done_ = 0;
    bool counts_ = false, cancelled_ = false;
};

}  // namespace secant::secp256k1
