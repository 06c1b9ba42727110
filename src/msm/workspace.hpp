// The device memory and the stream of one call. Both are slow to make, so they are kept for the next.
#pragma once

#include <condition_variable>
#include <list>
#include <thread>

#include "device/device.hpp"

namespace secant::msm {

/// Lays regions out one after another.
struct Regions {
    size_t add(size_t size) { return std::exchange(bytes, bytes + (size + 127) / 128 * 128); }
    size_t bytes = 0;
};

struct Workspace {
    /// Wipes the memory first, since the digits in it may be those of a witness.
    void free_memory();

    device::Buffer memory;
    device::Staging pinned;
    std::unique_ptr<device::Stream> stream;
};

/// Safe to use from many threads. Idle workspaces hold at most an eighth of the memory cap.
class Workspaces {
public:
    /// `release_others` frees what other kinds of work keep between calls.
    Workspaces(device::Device& device, std::function<void()> release_others)
        : device_(device), release_others_(std::move(release_others)) {}
    Workspaces(const Workspaces&) = delete;
    Workspaces& operator=(const Workspaces&) = delete;
    ~Workspaces() { drop_idle(); }

    /// `fit(room)` plans the work for at most that many bytes, or as few as it can, and returns how many it needs; its
    /// last call counts. A call that is short of room waits for the others to end, and only then makes do with less.
    /// `work` leaves the stream idle, or throws.
    void with(const std::function<size_t(size_t room)>& fit, const std::function<void(Workspace&)>& work);

    /// Frees the idle ones.
    void release();
    /// And what other kinds of work keep.
    void release_all();

private:
    Workspace take(const std::function<size_t(size_t)>& fit);
    void give_back(Workspace workspace, bool keep);
    size_t idle_bytes() const;
    void drop_idle();

    device::Device& device_;
    std::function<void()> release_others_;
    std::mutex mutex_;
    std::condition_variable returned_;
    std::list<Workspace> idle_;
    std::list<std::thread::id> users_;
};

}  // namespace secant::msm
