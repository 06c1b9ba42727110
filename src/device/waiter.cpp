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
/// Enough for a copy, whatever the stream did before.
constexpr std::chrono::microseconds brief_poll{300};

}  // namespace

void Waiter::wait(const std::function<bool()>& busy, const std::function<void()>& sleep) {
    static std::atomic_flag taken;
    const bool is_first = !taken.test_and_set();
    const Clock::time_point start = Clock::now();
    const std::chrono::microseconds poll = is_first ? long_poll : last_ < short_poll ? short_poll : brief_poll;
    while (busy() && Clock::now() - start < poll) std::this_thread::yield();
    if (is_first) taken.clear();
    sleep();
    last_ = Clock::now() - start;
}

}  // namespace secant::device
