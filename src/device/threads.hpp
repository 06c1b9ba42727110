// The library's host threads: one pool, started on first use and made anew in the child of a fork.
#pragma once

#include <cstddef>
#include <functional>

#include "device/rounding.hpp"

namespace secant::device {

/// The CPUs that this process may run on.
size_t hardware_threads();

/// Runs `work(true)` on this thread and `work(false)` on up to `helpers` others, and returns when all are done. A
/// helper that has not begun by the time this thread's work ends is dropped, so the work should be taken from a common
/// queue. That also makes nested calls safe. `work` must not throw on a helper.
void run_with_helpers(size_t helpers, const std::function<void(bool on_caller)>& work);

/// Calls `work(i)`, which must not throw, for every i below `count`, on all hardware threads.
void parallel_for(size_t count, const std::function<void(size_t)>& work);

/// The same for work of some nanoseconds an item, where only thousands of them are worth waking a thread.
template <class Work>
void parallel_for_light(size_t count, const Work& work) {
    constexpr size_t share = 4096;
    parallel_for(ceil_div(count, share), [&](size_t part) {
        for (size_t i = part * share; i < count && i < (part + 1) * share; ++i) work(i);
    });
}

}  // namespace secant::device
