#include "device/team/team.hpp"

#include <algorithm>

#include "device/failure.hpp"
#include "device/team/round.hpp"
#include "device/wipe.hpp"

namespace secant::device {

bool Team::watches_a_share(const secant_monitor* monitor) {
    return monitor != nullptr && monitor->progress == note_progress;
}

const char* Team::problem(size_t member) const {
    const std::lock_guard lock(mutex_);
    return members_[member].problem.empty() ? "" : members_[member].problem.c_str();
}

void Team::leave_out(size_t member, const char* cause) {
    const std::lock_guard lock(mutex_);
    if (members_[member].problem.empty() && std::ranges::count(members_, "", &Member::problem) > 1)
        members_[member].problem = cause;
}

/// Empty if no member is left.
std::vector<Share> Team::plan(const Kind& kind, Share items, const std::vector<bool>& passed_over) {
    const std::lock_guard lock(mutex_);
    std::vector<size_t> loads(size());
    for (size_t i = 0; i < size(); ++i)
        if (!passed_over[i] && members_[i].problem.empty()) loads[i] = members_[i].running + 1;
    if (std::ranges::max(loads) == 0) return {};
    const std::vector<size_t> counts =
        paces_.try_emplace(kind.name, size(), kind.grain).first->second.share(items.count, loads);
    std::vector<Share> shares;
    for (size_t i = 0; i < size(); items.first += counts[i++])
        if ((items.count == 0 ? loads[i] : counts[i]) != 0) shares.push_back({i, items.first, counts[i]});
    for (const Share& share : shares) ++members_[share.member].running;
    return shares;
}

void Team::run(const Kind& kind, size_t count, const secant_monitor& monitor,
               const std::function<void(const Share&)>& work) {
    if (size() == 1) return work({0, 0, count, monitor});
    std::vector<bool> passed_over(size());
    std::exception_ptr last_error;
    size_t done = 0;
    double kernel_seconds = 0;
    for (std::vector<Share> left{{0, 0, count}}; !left.empty();) {
        const Share items = left.back();
        left.pop_back();
        const std::vector<Share> shares = plan(kind, items, passed_over);
        if (shares.empty()) std::rethrow_exception(last_error);
        const AtExit ended([&] {
            const std::lock_guard lock(mutex_);
            for (const Share& share : shares) --members_[share.member].running;
        });
        const size_t end = shares.back().first + shares.back().count;
        if (end != items.first + items.count) left.push_back({0, end, items.first + items.count - end});

        const std::vector<Outcome> outcomes = run_round(shares, work, monitor, done, count);
        kernel_seconds += std::ranges::max(outcomes, {}, &Outcome::kernel_seconds).kernel_seconds;
        const bool all_failed = std::ranges::count(outcomes, nullptr, &Outcome::error) == 0;
        for (size_t i = 0; i < shares.size(); ++i) try {
                if (outcomes[i].error) std::rethrow_exception(outcomes[i].error);
                done += shares[i].count;
                const std::lock_guard lock(mutex_);
                if (monitor.kernel_seconds == nullptr)
                    paces_.at(kind.name).record(shares[i].member, shares[i].count, outcomes[i].seconds);
            } catch (const Failure& failure) {
                const bool lost = failure.status == SECANT_DEVICE_FAILED || failure.status == SECANT_NO_DEVICE;
                if (!lost && failure.status != SECANT_OUT_OF_MEMORY) throw;
                if (failure.status == SECANT_DEVICE_FAILED) leave_out(shares[i].member, failure.what());
                passed_over[shares[i].member] = true;
                last_error = outcomes[i].error;
                if (count != 0 || all_failed) left.push_back(shares[i]);
            }
    }
    if (monitor.kernel_seconds != nullptr)
        *monitor.kernel_seconds = kernel_seconds;
    else if (monitor.progress != nullptr)
        monitor.progress(monitor.user, count, count);
}

}  // namespace secant::device
