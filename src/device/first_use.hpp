// What must happen once before a kernel is trusted.
#pragma once

#include <atomic>
#include <mutex>

#include "device/device.hpp"

namespace secant::device {

class FirstUse {
public:
    /// Unless it has succeeded before, runs `prepare`, which returns whether the device gave the known answers. A
    /// device that did not is refused for good. Other threads wait.
    template <class Prepare>
    void ensure(Device& device, Prepare prepare) {
        if (done_) return;
        const std::lock_guard lock(mutex_);
        device.require_usable();  // it may have been refused while this thread waited
        if (done_) return;
        if (!prepare()) device.refuse("it gave a wrong result in the known-answer check");
        done_ = true;
    }

private:
    std::mutex mutex_;
    std::atomic<bool> done_ = false;
};

}  // namespace secant::device
