#include "runtime/multi_device/scheduler.hpp"

#include <algorithm>

#include "device/at_exit.hpp"
#include "runtime/errors.hpp"
#include "runtime/multi_device/round.hpp"

namespace secant::runtime {

const char* Scheduler::problem(size_t device) const {
    const std::lock_guard lock(mutex_);
    return devices_[device].problem.empty() ? "" : devices_[device].problem.c_str();
}

void Scheduler::leave_out(size_t device, const char* cause) {
    const std::lock_guard lock(mutex_);
    if (devices_[device].problem.empty() && std::ranges::count(devices_, "", &State::problem) > 1)
        devices_[device].problem = cause;
}

/// Empty if no device is left.
std::vector<Part> Scheduler::plan(const Kind& kind, Part items, const std::vector<bool>& passed_over) {
    const std::lock_guard lock(mutex_);
    std::vector<size_t> loads(size());
    for (size_t i = 0; i < size(); ++i)
        if (!passed_over[i] && devices_[i].problem.empty()) loads[i] = devices_[i].running + 1;
    if (std::ranges::max(loads) == 0) return {};
    const std::vector<size_t> counts =
        throughputs_.try_emplace(kind.name, size(), kind.grain).first->second.divide(items.count, loads);
    std::vector<Part> parts;
    for (size_t i = 0; i < size(); items.first += counts[i++])
        if ((items.count == 0 ? loads[i] : counts[i]) != 0) parts.push_back({i, items.first, counts[i]});
    for (const Part& part : parts) ++devices_[part.device].running;
    return parts;
}

void Scheduler::run(const Kind& kind, size_t count, const secant_monitor& monitor,
                    const std::function<void(const Part&)>& work) {
    if (size() == 1) return work({0, 0, count, monitor});
    std::vector<bool> passed_over(size());
    std::exception_ptr last_error;
    size_t done = 0;
    double kernel_seconds = 0;
    for (std::vector<Part> left{{0, 0, count}}; !left.empty();) {
        const Part items = left.back();
        left.pop_back();
        const std::vector<Part> parts = plan(kind, items, passed_over);
        if (parts.empty()) std::rethrow_exception(last_error);
        const device::AtExit ended([&] {
            const std::lock_guard lock(mutex_);
            for (const Part& part : parts) --devices_[part.device].running;
        });
        const size_t end = parts.back().first + parts.back().count;
        if (end != items.first + items.count) left.push_back({0, end, items.first + items.count - end});

        const std::vector<Outcome> outcomes = run_round(parts, work, monitor, done, count);
        kernel_seconds += std::ranges::max(outcomes, {}, &Outcome::kernel_seconds).kernel_seconds;
        const bool all_failed = std::ranges::count(outcomes, nullptr, &Outcome::error) == 0;
        for (size_t i = 0; i < parts.size(); ++i) try {
                if (outcomes[i].error) std::rethrow_exception(outcomes[i].error);
                done += parts[i].count;
                const std::lock_guard lock(mutex_);
                if (monitor.kernel_seconds == nullptr)
                    throughputs_.at(kind.name).record(parts[i].device, parts[i].count, outcomes[i].seconds);
            } catch (const Failure& failure) {
                const bool lost = failure.status == SECANT_DEVICE_FAILED || failure.status == SECANT_NO_DEVICE;
                if (!lost && failure.status != SECANT_OUT_OF_MEMORY) throw;
                if (failure.status == SECANT_DEVICE_FAILED) leave_out(parts[i].device, failure.what());
                passed_over[parts[i].device] = true;
                last_error = outcomes[i].error;
                if (count != 0 || all_failed) left.push_back(parts[i]);
            }
    }
    if (monitor.kernel_seconds != nullptr)
        *monitor.kernel_seconds = kernel_seconds;
    else if (monitor.progress != nullptr)
        monitor.progress(monitor.user, count, count);
}

}  // namespace secant::runtime
