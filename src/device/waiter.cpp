#include "device/waiter.hpp"

#include <atomic>
#include <thread>

namespace secant::device {
namespace {

using Clock = std::chrono::steady_clock;

/// Waking is little beside a longer wait than this.
constexpr std::chrono::microseconds long_poll{10000};
/// Enough for a block's signatures, and less than a chunk of a large batch takes.
constexpr std::chrono::microseconds short_poll{1500};

}  // namespace

void Waiter::wait(const std::function<bool()>& busy, const std::function<void()>& sleep) {
    static std::atomic_flag taken;
    const bool is_first = !taken.test_and_set();
    const Clock::time_point start = Clock::now();
    if (is_first || last_ < short_poll)
        while (busy() && Clock::now() - start < (is_first ? long_poll : short_poll)) std::this_thread::yield();
    if (is_first) taken.clear();
    sleep();
    last_ = Clock::now() - start;
}

}  // namespace secant::device
