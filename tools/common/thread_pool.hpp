// Threads that take tasks in the order in which they were posted, so a task may wait for an earlier one.
#pragma once

#include <condition_variable>
#include <deque>
#include <future>
#include <thread>
#include <vector>

namespace secant::cli {

/// A thread is started with each task, up to the limit or until the system allows no more. One thread posts.
class ThreadPool {
public:
    explicit ThreadPool(size_t most_threads) : most_threads_(most_threads) {}
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;
    /// Waits for all tasks.
    ~ThreadPool();

    template <class Work>
    auto post(Work work) {
        std::packaged_task<decltype(work())()> task(std::move(work));
        auto result = task.get_future();
        add(std::packaged_task<void()>(std::move(task)));
        return result;
    }

private:
    void add(std::packaged_task<void()> task);
    void serve();

    size_t most_threads_;
    std::vector<std::thread> threads_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<std::packaged_task<void()>> tasks_;
    bool ending_ = false;
};

/// A task's place in a chain of tasks, each of which hands a value to the next. If a task is destroyed before it has
/// done so, the next one gets an exception.
template <class Value>
struct Turn {
    /// `last` is what the chain's last task hands on, and becomes what this one does.
    explicit Turn(std::future<Value>& last) : before(std::move(last)) { last = after.get_future(); }

    std::future<Value> before;
    std::promise<Value> after;
};

/// The beginning of such a chain.
template <class Value>
std::future<Value> first_turn(Value value) {
    std::promise<Value> promise;
    promise.set_value(std::move(value));
    return promise.get_future();
}

}  // namespace secant::cli
