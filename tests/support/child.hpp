// Work that changes a process for good, or may hang it.
#pragma once

#include <sys/wait.h>
#include <unistd.h>

#include <functional>

namespace secant::test {

/// Whether `work` returns true, within two minutes, in a child of this process.
inline bool holds_in_child(const std::function<bool()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        alarm(120);
        _exit([&]() noexcept { return work() ? 0 : 1; }());
    }
    int status = -1;
    return waitpid(child, &status, 0) == child && status == 0;
}

}  // namespace secant::test
