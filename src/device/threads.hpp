// The library's host threads: one pool, started on first use and made anew in the child of a fork.
#pragma once

#include <cstddef>
#include <functional>

namespace secant::device {

/// The CPUs that this process may run on.
size_t hardware_threads();

/// Runs `work(true)` on this thread and `work(false)` on up to `helpers` others, and returns when all are done. A
/// helper that has not begun by the time this thread's work ends is dropped, so the work should be taken from a common
/// queue. That also makes nested calls safe. `work` must not throw on a helper.
void run_with_helpers(size_t helpers, const std::function<void(bool on_caller)>& work);

/// Calls `work(i)`, which must not throw, for every i below `count`, on all hardware threads.
void parallel_for(size_t count, const std::function<void(size_t)>& work);

}  // namespace secant::device
