#include "runtime/multi_device/round.hpp"

#include <atomic>
#include <future>

#include "device/registers.hpp"
#include "runtime/errors.hpp"

namespace secant::runtime {
namespace {

using Listener = std::function<bool(double fraction)>;

int note_progress(void* user, size_t done, size_t total) {
    return (*static_cast<Listener*>(user))(static_cast<double>(done) / static_cast<double>(std::max<size_t>(total, 1)));
}

}  // namespace

std::vector<Outcome> run_round(std::span<const Part> parts, const std::function<void(const Part&)>& work,
                               const secant_monitor& monitor, size_t done, size_t total) {
    std::vector<Outcome> outcomes(parts.size());
    std::vector<std::atomic<size_t>> progress(parts.size());
    std::atomic<bool> cancelled = false;
    const auto report = [&] {
        size_t sum = done;
        for (const std::atomic<size_t>& items : progress) sum += items;
        if (monitor.progress != nullptr && monitor.kernel_seconds == nullptr && !cancelled && sum < total)
            cancelled = monitor.progress(monitor.user, sum, total) != 0;
    };
    const auto run_part = [&](size_t i) {
        Part part = parts[i];
        Listener listener = [&](double fraction) {
            progress[i] = static_cast<size_t>(fraction * static_cast<double>(part.count));
            if (parts.size() == 1) report();
            return cancelled.load();
        };
        part.monitor = {note_progress, &listener,
                        monitor.kernel_seconds != nullptr ? &outcomes[i].kernel_seconds : nullptr};
        const auto start = std::chrono::steady_clock::now();
        try {
            work(part);
            progress[i] = part.count;
        } catch (...) {
            outcomes[i].error = std::current_exception();
        }
        device::wipe_registers();
        outcomes[i].seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    };

    // Not on the pool: each part would hold one of its threads while it waits for others.
    std::vector<std::future<void>> threads;
    for (size_t i = 0; i < parts.size(); ++i)
        threads.push_back(std::async(
            parts.size() == 1 ? std::launch::deferred : std::launch::async | std::launch::deferred, run_part, i));
    for (std::future<void>& thread : threads) {
        while (thread.wait_for(std::chrono::milliseconds(20)) == std::future_status::timeout) report();
        thread.get();
    }
    report();
    if (cancelled) throw Failure(SECANT_CANCELLED, "the call was cancelled");
    return outcomes;
}

}  // namespace secant::runtime
