// The devices of a context, and how they share a call.
#pragma once

#include "runtime/execution.hpp"
#include "runtime/multi_device/scheduler.hpp"

namespace secant::runtime {

/// For calls whose items all go to one device, whichever is least busy.
constexpr size_t whole_grain = size_t{1} << 48;

/// Safe to use from many threads.
class Devices {
public:
    explicit Devices(std::vector<std::unique_ptr<Runtime>> runtimes)
        : runtimes_(std::move(runtimes)), scheduler_(runtimes_.size()) {}

    size_t size() const { return runtimes_.size(); }
    Runtime& operator[](size_t device) const { return *runtimes_[device]; }
    /// Refuses a device that gave a wrong answer, or that a child of fork() inherited.
    Runtime& usable(size_t device = 0) const {
        runtimes_[device]->device.require_usable();
        return *runtimes_[device];
    }
    /// If so, its locks and its driver's state must not be touched, even to free them.
    bool inherited() const { return runtimes_[0]->device.inherited(); }
    void require_not_inherited() const {
        if (inherited()) usable();
    }
    const char* problem(size_t device) const { return scheduler_.problem(device); }

    /// Runs `work` for each part on an execution of its device, and waits for it. See Scheduler::run.
    void share(const Kind& kind, size_t count, const secant_monitor& monitor,
               const std::function<void(Execution&, const Part&)>& work, ExecutionOptions options = {}) {
        require_not_inherited();
        scheduler_.run(kind, count, monitor, [&](const Part& part) {
            Execution execution(usable(part.device), part.monitor, options);
            work(execution, part);
            execution.wait();
        });
    }

private:
    std::vector<std::unique_ptr<Runtime>> runtimes_;
    Scheduler scheduler_;
};

/// An object, such as a table, of which each device has its own. A device that failed or was full goes without.
template <class Object>
class OnEachDevice {
public:
    /// `make(execution)` gives a std::unique_ptr.
    template <class Make>
    OnEachDevice(Devices& devices, const secant_monitor& monitor, Make make) : objects_(devices.size()) {
        devices.share({"loading", 1}, 0, monitor,
                      [&](Execution& execution, const Part& part) { objects_[part.device] = make(execution); });
    }

    const Object& operator[](size_t device) const {
        if (!objects_[device]) throw Failure(SECANT_OUT_OF_MEMORY, "the device has no copy of what the call uses");
        return *objects_[device];
    }

    const Object& any() const {
        return **std::ranges::find_if(objects_, [](const auto& one) { return one != nullptr; });
    }

private:
    std::vector<std::unique_ptr<Object>> objects_;
};

}  // namespace secant::runtime
