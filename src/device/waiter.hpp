// How a thread waits for a device.
#pragma once

#include <chrono>
#include <functional>

namespace secant::device {

/// Waking a thread takes 0.1 to 0.3 ms on a virtual machine, and polling takes a core. So one thread of the process may
/// poll for some milliseconds before it sleeps, and any other only if its waiter's last wait was very short.
class Waiter {
public:
    /// Asks `busy`, which must not throw, for as long as it may, and then calls `sleep`.
    void wait(const std::function<bool()>& busy, const std::function<void()>& sleep);

private:
    std::chrono::steady_clock::duration last_{};
};

}  // namespace secant::device
