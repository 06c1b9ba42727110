// How DuckDB's threads share a GPU.
#pragma once

#include <condition_variable>
#include <mutex>

namespace secant::frigate {

/// Calls on a GPU share it evenly. If every thread made one, they would all end together, and leave it idle while they
/// gather their next rows. So only three hold this lock at a time. libstdc++'s semaphore can miss a wake-up.
class GpuTurns {
public:
    void lock() {
        std::unique_lock guard(mutex_);
        freed_.wait(guard, [&] { return free_ != 0; });
        --free_;
    }

    bool try_lock() {
        const std::lock_guard guard(mutex_);
        if (free_ == 0) return false;
        --free_;
        return true;
    }

    void unlock() {
        const std::lock_guard guard(mutex_);
        ++free_;
        freed_.notify_one();
    }

private:
    std::mutex mutex_;
    std::condition_variable freed_;
    size_t free_ = 3;
};

}  // namespace secant::frigate
