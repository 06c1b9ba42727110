// The library's host threads: one pool, started on first use and made anew in the child of a fork.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <functional>

#include "device/rounding.hpp"

namespace secant::device {

/// The CPUs that this process may run on.
size_t hardware_threads();

/// Runs `work(true)` on this thread and `work(false)` on up to `helpers` others, and returns when all are done. A
/// helper that has not begun by the time this thread's work ends is dropped, so the work should be taken from a common
/// queue. That also makes nested calls safe, and lets it run where the system gives no more threads. The first
/// exception of any thread is thrown here, once all are done.
void run_with_helpers(size_t helpers, const std::function<void(bool on_caller)>& work);

/// The numbers below a count, which threads take a range at a time.
struct Ranges {
    /// Calls `work(i)` until none is left.
    template <class Work>
    void for_each(const Work& work) {
        for (size_t first = 0; (first = next.fetch_add(length)) < count;)
            for (size_t i = first; i < first + length && i < count; ++i) work(i);
    }

    size_t count, length;
    std::atomic<size_t> next = 0;
};

/// Runs `work` once on each of the hardware threads that `count` numbers can use. After an exception no more ranges are
/// begun.
void parallel_ranges(size_t count, const std::function<void(Ranges&)>& work);

/// The same, with a call of `work(i)` for each number.
template <class Work>
void parallel_for(size_t count, const Work& work) {
    parallel_ranges(count, [&](Ranges& ranges) { ranges.for_each(work); });
}

/// The same, with a call of `work(first, size)` for each chunk of `length` numbers, and for the rest.
template <class Work>
void parallel_chunks(size_t count, size_t length, const Work& work) {
    parallel_for(ceil_div(count, length), [&](size_t i) { work(i * length, std::min(length, count - i * length)); });
}

/// `parallel_for` for work of some nanoseconds an item, where only thousands of them are worth waking a thread.
template <class Work>
void parallel_for_light(size_t count, const Work& work) {
    parallel_chunks(count, 4096, [&](size_t first, size_t size) {
        for (size_t i = first; i < first + size; ++i) work(i);
    });
}

}  // namespace secant::device
