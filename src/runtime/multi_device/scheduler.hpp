// Several devices that share the items of a call.
#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <string>

#include "runtime/multi_device/throughputs.hpp"
#include "secant/types.h"

namespace secant::runtime {

/// Work whose items take about equally long on one device.
struct Kind {
    std::string name;
    size_t grain;  ///< the fewest items that are worth another device
};

/// It begins at a multiple of the grain.
struct Part {
    size_t device, first, count;
    secant_monitor monitor{};
};

/// Knows its devices only by number. Safe to use from many threads.
class Scheduler {
public:
    explicit Scheduler(size_t devices) : devices_(devices) {}

    size_t size() const { return devices_.size(); }

    /// Has `work` do every item, in rounds in which each device has a thread. A call without items reaches every
    /// device.
    ///
    /// If `work` throws that a device is full, the others take its part, so it must be safe to repeat. If the device
    /// failed, it is also left out from then on. Only the last one's failure is the call's.
    void run(const Kind& kind, size_t count, const secant_monitor& monitor,
             const std::function<void(const Part&)>& work);

    /// Why a device is left out; empty if it is not. The text is good for as long as the scheduler.
    const char* problem(size_t device) const;

private:
    struct State {
        size_t running = 0;
        std::string problem;
    };

    std::vector<Part> plan(const Kind& kind, Part items, const std::vector<bool>& passed_over);
    void leave_out(size_t device, const char* cause);

    mutable std::mutex mutex_;
    std::vector<State> devices_;
    std::map<std::string, Throughputs> throughputs_;
};

}  // namespace secant::runtime
