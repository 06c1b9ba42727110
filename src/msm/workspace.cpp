#include "msm/workspace.hpp"

#include <algorithm>
#include <cstring>
#include <limits>

#include "device/failure.hpp"

namespace secant::msm {

void Workspace::free_memory() {
    const device::Buffer freed = std::exchange(memory, {});
    try {
        if (freed.size() != 0) stream->clear(freed.at(), freed.size());
        stream->wait();
    } catch (const device::Failure&) {
        stream.reset();  // a device that has failed cannot be wiped
    }
    if (pinned.size() != 0) explicit_bzero(pinned.data(), pinned.size());
}

void Workspaces::drop_idle() {
    for (Workspace& workspace : idle_) workspace.free_memory();
    idle_.clear();
}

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
    if (bytes > room()) {
        lock.unlock();
        release_others_();
        lock.lock();
    }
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
    if (workspace.memory.size() < bytes) {
        if (workspace.stream) workspace.free_memory();
        if (bytes > unused()) drop_idle();
        workspace.memory = device_.allocate(bytes);
    }
    if (!workspace.stream) workspace.stream = device_.make_stream();
    users_.push_back(std::this_thread::get_id());
    return workspace;
}

void Workspaces::give_back(Workspace workspace, bool keep) {
    const std::lock_guard lock(mutex_);
    if (!keep || idle_bytes() + workspace.memory.size() > device_.memory().cap() / 8) workspace.free_memory();
    users_.erase(std::ranges::find(users_, std::this_thread::get_id()));
    returned_.notify_all();
    if (workspace.stream) idle_.push_back(std::move(workspace));
}

void Workspaces::with(const std::function<size_t(size_t)>& fit, const std::function<void(Workspace&)>& work) {
    Workspace workspace = take(fit);
    try {
        work(workspace);
    } catch (...) {
        give_back(std::move(workspace), false);  // which also waits for what is queued
        throw;
    }
    give_back(std::move(workspace), true);
}

void Workspaces::release() {
    const std::lock_guard lock(mutex_);
    drop_idle();
}

void Workspaces::release_all() {
    release();
    release_others_();
}

}  // namespace secant::msm
