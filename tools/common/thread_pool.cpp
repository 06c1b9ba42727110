#include "common/thread_pool.hpp"

namespace secant::cli {

ThreadPool::~ThreadPool() {
    {
        const std::lock_guard lock(mutex_);
        ending_ = true;
    }
    changed_.notify_all();
    for (std::thread& thread : threads_) thread.join();
}

void ThreadPool::add(std::packaged_task<void()> task) {
    try {
        if (threads_.size() < most_threads_) threads_.emplace_back([this] { serve(); });
    } catch (const std::system_error& error) {
        if (threads_.empty())
            throw std::system_error(error.code(), "the host is out of memory or threads, so none can be started");
        most_threads_ = threads_.size();
    }
    {
        const std::lock_guard lock(mutex_);
        tasks_.push_back(std::move(task));
    }
    changed_.notify_one();
}

void ThreadPool::serve() {
    while (true) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return ending_ || !tasks_.empty(); });
        if (tasks_.empty()) return;
        std::packaged_task<void()> task = std::move(tasks_.front());
        tasks_.pop_front();
        lock.unlock();
        task();
    }
}

}  // namespace secant::cli
