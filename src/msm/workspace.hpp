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
    device::Buffer memory;
    device::Staging pinned;
    std::unique_ptr<device::Stream> stream;
};

/// Safe to use from many threads. Idle workspaces hold at most an eighth of the memory cap.
class Workspaces {
public:
    explicit Workspaces(device::Device& device) : device_(device) {}

    /// `fit(room)` plans the work for at most that many bytes, or as few as it can, and returns how many it needs; its
    /// last call counts. A call that is short of room waits for the others to end, and only then makes do with less.
    /// `work` leaves the stream idle, or throws.
    void with(const std::function<size_t(size_t room)>& fit, const std::function<void(Workspace&)>& work);

    /// Frees the idle ones.
    void release();

private:
    Workspace take(const std::function<size_t(size_t)>& fit);
    void give_back(Workspace workspace);
    size_t idle_bytes() const;

    device::Device& device_;
    std::mutex mutex_;
    std::condition_variable returned_;
    std::list<Workspace> idle_;
    std::list<std::thread::id> users_;
};

}  // namespace secant::msm
