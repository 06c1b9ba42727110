// How far a call is, for the caller's monitor; and whether the caller has cancelled it.
#pragma once

#include <atomic>
#include <chrono>
#include <thread>
#include <utility>

#include "secant/types.h"

namespace secant::runtime {

/// Only `poll` may be called on another thread than the one that made it.
class Progress {
public:
    explicit Progress(const secant_monitor& monitor) : monitor_(monitor) {}

    /// Says what the call counts up to. A call that can measure `kernel_seconds` must have taken that first.
    void begin(size_t total);
    bool has_begun() const { return begun_; }
    bool is_watched() const { return monitor_.progress != nullptr; }
    bool wants_kernel_seconds() const { return monitor_.kernel_seconds != nullptr; }
    /// Where the caller wants the kernels' time, or null.
    double* take_kernel_seconds() { return std::exchange(monitor_.kernel_seconds, nullptr); }

    /// Throws if the caller cancels while something is left to do.
    void advance(size_t items);
    /// Throws if the caller has cancelled. On the call's own thread it also asks, some 20 times a second.
    void poll();
    /// For a part of this call that has an execution of its own, on any thread: it is cancelled with this one, and
    /// counts nothing.
    secant_monitor for_part();

    /// While it lives, the work is part of something that is counted elsewhere, so `advance` only polls.
    class Uncounted {
    public:
        explicit Uncounted(Progress& progress) : progress_(progress), was_(std::exchange(progress.counts_, false)) {}
        Uncounted(const Uncounted&) = delete;
        Uncounted& operator=(const Uncounted&) = delete;
        ~Uncounted() { progress_.counts_ = was_; }

    private:
        Progress& progress_;
        bool was_;
    };
    bool counts() const { return counts_; }

    /// While it lives, `cancellation_point` on this thread polls that call.
    class Current {
    public:
        explicit Current(Progress& progress);
        Current(const Current&) = delete;
        Current& operator=(const Current&) = delete;
        ~Current();

    private:
        Progress* outer_;
    };

private:
    using Clock = std::chrono::steady_clock;

    void report();
    void report_if_due();

    secant_monitor monitor_;
    std::thread::id thread_ = std::this_thread::get_id();
    Clock::time_point reported_ = is_watched() ? Clock::now() : Clock::time_point();
    size_t total_ = 0, done_ = 0;
    bool begun_ = false, counts_ = true;
    std::atomic<bool> cancelled_ = false;
};

/// For loops on the host that can run long over one item.
void cancellation_point();

}  // namespace secant::runtime
