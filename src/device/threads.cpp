#include "device/threads.hpp"

#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <deque>
#include <memory>
#include <mutex>
#include <thread>
#include <utility>

#include "device/registers.hpp"

namespace secant::device {
namespace {

/// Lets helpers in until it is closed, and knows when they have left.
class Gate {
public:
    explicit Gate(const std::function<void(bool)>& work) : work_(work) {}

    void pass(bool is_caller) {
        std::unique_lock lock(mutex_);
        if (closed_) return;
        ++inside_;
        lock.unlock();
        std::exception_ptr error;
        try {
            work_(is_caller);
        } catch (...) {
            error = std::current_exception();
        }
        wipe_registers();
        lock.lock();
        if (!error_) error_ = error;
        if (--inside_ == 0) empty_.notify_one();
    }

    void close() {
        std::unique_lock lock(mutex_);
        closed_ = true;
        lock.unlock();
        // Helpers mostly end at about the same time as the caller, sooner than it could sleep and wake.
        const auto end = std::chrono::steady_clock::now() + std::chrono::microseconds(200);
        while (inside_ != 0 && std::chrono::steady_clock::now() < end) std::this_thread::yield();
        lock.lock();
        empty_.wait(lock, [&] { return inside_ == 0; });
        if (error_) std::rethrow_exception(std::exchange(error_, nullptr));
    }

private:
    const std::function<void(bool)>& work_;
    std::mutex mutex_;
    std::condition_variable empty_;
    std::atomic<size_t> inside_ = 0;
    bool closed_ = false;
    std::exception_ptr error_;
};

thread_local bool is_nested = false;

/// Its threads start when they are first needed, and never end.
class Pool {
public:
    /// Asks for helpers, as far as the system allows.
    void invite(const std::shared_ptr<Gate>& gate, size_t helpers) noexcept {
        std::unique_lock lock(mutex_);
        // Helpers that are asked for in vain stay in the queue. Thousands of nested calls would delay the next real
        // one, but one that found all threads busy for a moment should not work alone.
        if (is_nested) helpers = std::min(helpers, 2 * most_threads_ - std::min(tasks_, 2 * most_threads_));
        wipe_registers();  // a new thread begins with copies of them
        try {
            for (; threads_ < std::min(tasks_ + helpers, most_threads_); ++threads_)
                std::thread(&Pool::serve, this).detach();
        } catch (const std::exception&) {
            most_threads_ = threads_;
        }
        helpers = std::min(helpers, threads_);
        try {
            queue_.insert(queue_.end(), helpers, gate);
        } catch (const std::bad_alloc&) {
            return;
        }
        tasks_ += helpers;
        const bool wants_most = 2 * helpers > threads_;  // one system call then wakes them
        lock.unlock();
        if (wants_most) return invited_.notify_all();
        for (size_t i = 0; i < helpers; ++i) invited_.notify_one();
    }

    const pid_t process = getpid();

private:
    void serve() {
        is_nested = true;
        for (std::unique_lock lock(mutex_);; --tasks_) {
            invited_.wait(lock, [&] { return !queue_.empty(); });
            const std::shared_ptr<Gate> gate = std::move(queue_.front());
            queue_.pop_front();
            lock.unlock();
            gate->pass(false);
            lock.lock();
        }
    }

    std::mutex mutex_;
    std::condition_variable invited_;
    std::deque<std::shared_ptr<Gate>> queue_;
    /// Threads that feed a GPU mostly sleep, so even a small host gets enough of them for every stream.
    size_t most_threads_ = std::max<size_t>(hardware_threads(), 16);
    size_t threads_ = 0, tasks_ = 0;  ///< the tasks that wait or run
};

/// A pool that is in use is never destroyed: at exit calls may still run, and a child has no threads to join.
Pool& pool() {
    static std::atomic<Pool*> current = nullptr;
    Pool* seen = current;
    if (seen != nullptr && seen->process == getpid()) return *seen;
    auto fresh = std::make_unique<Pool>();
    return current.compare_exchange_strong(seen, fresh.get()) ? *fresh.release() : *seen;
}

}  // namespace

size_t hardware_threads() {
#ifdef __APPLE__
    return static_cast<size_t>(sysconf(_SC_NPROCESSORS_ONLN));
#else
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? static_cast<size_t>(CPU_COUNT(&allowed)) : CPU_SETSIZE;
#endif
}

void run_with_helpers(size_t helpers, const std::function<void(bool)>& work) {
    if (helpers == 0) return work(true);
    const auto gate = std::make_shared<Gate>(work);
    pool().invite(gate, helpers);
    const bool was_nested = std::exchange(is_nested, true);
    gate->pass(true);
    is_nested = was_nested;
    gate->close();
}

void parallel_ranges(size_t count, const std::function<void(Ranges&)>& work) {
    if (count == 0) return;
    const size_t threads = count == 1 ? 1 : std::min(count, hardware_threads());
    // Short enough to even out the threads, and long enough not to contend for the counter.
    Ranges ranges{count, std::max<size_t>(count / (threads * 16), 1)};
    run_with_helpers(threads - 1, [&](bool) {
        try {
            work(ranges);
        } catch (...) {
            ranges.next = count;
            throw;
        }
    });
}

}  // namespace secant::device
