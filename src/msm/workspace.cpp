#include "msm/workspace.hpp"

#include <algorithm>
#include <limits>

namespace secant::msm {

size_t Workspaces::idle_bytes() const {
    size_t bytes = 0;
    for (const Workspace& workspace : idle_) bytes += workspace.memory.size();
    return bytes;
}

Workspace Workspaces::take(const std::function<size_t(size_t)>& fit) {
    const auto unused = [&] { return device_.memory().cap() - device_.memory().used(); };
    const auto room = [&] { return unused() + idle_bytes(); };
    size_t bytes = fit(std::numeric_limits<size_t>::max());
    std::unique_lock lock(mutex_);
    // A call from inside a progress function must not wait for the call that made it.
    const bool nested = std::ranges::count(users_, std::this_thread::get_id()) != 0;
    returned_.wait(lock, [&] { return bytes <= room() || users_.empty() || nested; });
    if (bytes > room()) bytes = fit(room() / 8 * 7);  // the rest lets small calls pass meanwhile

    idle_.sort([](const Workspace& a, const Workspace& b) { return a.memory.size() < b.memory.size(); });
    auto chosen = std::ranges::find_if(idle_, [&](const Workspace& idle) { return idle.memory.size() >= bytes; });
    if (chosen == idle_.end()) chosen = idle_.begin();
    Workspace workspace;
    if (chosen != idle_.end()) {
        workspace = std::move(*chosen);
        idle_.erase(chosen);
    }
    if (!workspace.stream) workspace.stream = device_.make_stream();
    if (workspace.memory.size() < bytes) {
        workspace.memory = {};
        if (bytes > unused()) idle_.clear();
        workspace.memory = device_.allocate(bytes);
    }
    users_.push_back(std::this_thread::get_id());
    return workspace;
}

void Workspaces::give_back(Workspace workspace) {
    const std::lock_guard lock(mutex_);
    if (idle_bytes() + workspace.memory.size() > device_.memory().cap() / 8) workspace.memory = {};
    users_.erase(std::ranges::find(users_, std::this_thread::get_id()));
    returned_.notify_all();
    if (workspace.stream) idle_.push_back(std::move(workspace));
}

void Workspaces::with(const std::function<size_t(size_t)>& fit, const std::function<void(Workspace&)>& work) {
    Workspace workspace = take(fit);
    try {
        work(workspace);
    } catch (...) {
        workspace.stream.reset();  // which waits for what is queued
        workspace.memory = {};
        give_back(std::move(workspace));
        throw;
    }
    give_back(std::move(workspace));
}

void Workspaces::release() {
    const std::lock_guard lock(mutex_);
    idle_.clear();
}

}  // namespace secant::msm
