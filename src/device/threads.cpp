#include "device/threads.hpp"

#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <thread>

#include "device/wipe.hpp"

namespace secant::device {
namespace {

struct Pool {
    /// Threads that feed a GPU mostly sleep, so even a small host gets enough of them for every stream.
    static constexpr size_t least_threads = 16;

    pid_t process = getpid();
    size_t size = std::max(hardware_threads(), least_threads);
    std::atomic<size_t> tasks = 0;  ///< waiting or running
    boost::asio::thread_pool threads{size};

    size_t idle() const { return size - std::min<size_t>(tasks, size); }
};

/// A pool that is in use is never destroyed: at exit calls may still run, and a child has no threads to join.
Pool& pool() {
    static std::atomic<Pool*> current = nullptr;
    Pool* seen = current;
    if (seen != nullptr && seen->process == getpid()) return *seen;
    auto fresh = std::make_unique<Pool>();
    return current.compare_exchange_strong(seen, fresh.get()) ? *fresh.release() : *seen;
}

/// Lets helpers in until it is closed, and knows when they have left.
class Gate {
public:
    void pass(const std::function<void(bool)>* work) {
        std::unique_lock lock(mutex_);
        if (closed_) return;
        ++inside_;
        lock.unlock();
        (*work)(false);
        lock.lock();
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
    }

private:
    std::mutex mutex_;
    std::condition_variable empty_;
    std::atomic<size_t> inside_ = 0;
    bool closed_ = false;
};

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
    // Helpers that are asked for in vain stay in the queue. Thousands of nested calls would delay the next real one.
    static thread_local bool is_nested = false;
    if (is_nested) helpers = std::min(helpers, pool().idle());
    if (helpers == 0) return work(true);
    const auto gate = std::make_shared<Gate>();
    const AtExit leave([&, was_nested = std::exchange(is_nested, true)] {
        gate->close();
        is_nested = was_nested;
    });
    Pool& used = pool();
    for (size_t i = 0; i < helpers; ++i) {
        ++used.tasks;
        boost::asio::post(used.threads, [gate, task = &work, &used] {
            is_nested = true;
            gate->pass(task);
            --used.tasks;
        });
    }
    work(true);
}

void parallel_for(size_t count, const std::function<void(size_t)>& work) {
    if (count == 0) return;
    const size_t threads = std::min(count, hardware_threads());
    // Shares small enough to even out the threads, and large enough not to contend for the counter.
    const size_t share = std::max<size_t>(count / (threads * 16), 1);
    std::atomic<size_t> next = 0;
    run_with_helpers(threads - 1, [&](bool) {
        for (size_t first = 0; (first = next.fetch_add(share)) < count;)
            for (size_t i = first; i < std::min(first + share, count); ++i) work(i);
    });
}

}  // namespace secant::device
