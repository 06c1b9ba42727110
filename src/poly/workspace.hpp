// Streams and scratch space that are kept between calls, because making and freeing them takes longer than most calls.
#pragma once

#include <deque>
#include <vector>

#include "device/transfers.hpp"
#include "poly/operand.hpp"

namespace secant::poly {

/// What one call works with. Scratch space is wiped before it is freed.
class Workspace {
public:
    Workspace(device::Device& device, device::Transfers& transfers)
        : device_(device), transfers_(transfers), stream_(device.make_stream()) {}
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;
    ~Workspace();

    device::Device& device() { return device_; }
    device::Stream& stream() { return *stream_; }

    /// Memory that the caller keeps.
    device::Buffer allocate(size_t bytes);
    /// Scratch space, until `finish`.
    device::Pointer room(size_t bytes);
    /// Whether kernels can use the operand where it is.
    static bool is_usable(const Operand& operand) { return operand.is_on_device() && operand.device.offset % 16 == 0; }
    /// The operand itself if it is usable, else a copy.
    device::Pointer input(const Operand& operand);
    /// The operand itself if it is usable, else room from which to `deliver` it.
    device::Pointer output(const Operand& operand) { return is_usable(operand) ? operand.device : room(operand.bytes); }
    void deliver(const Operand& operand, device::Pointer from);
    /// Waits for the stream, and takes all scratch space back.
    void finish();

    /// The scratch space that it holds, in bytes.
    size_t held() const;
    /// The most that it could hold under the memory cap.
    size_t available() const { return device_.memory().cap() - device_.memory().used() + held(); }

private:
    void wipe(const device::Buffer& buffer);

    device::Device& device_;
    device::Transfers& transfers_;
    std::deque<device::Buffer> rooms_;
    size_t taken_ = 0;
    std::unique_ptr<device::Stream> stream_;
};

/// Safe to use from many threads.
class Workspaces {
public:
    Workspaces(device::Device& device, device::Transfers& transfers) : device_(device), transfers_(transfers) {}

    /// Runs `work`, and waits for its stream. If the workspace cannot allocate, all that is kept is released and `work`
    /// runs once more, so it must take its memory before it writes to an operand.
    void run(const std::function<void(Workspace&)>& work);

    /// Frees what no running call uses.
    void release();
    /// Has `release` call this too. Not safe while calls run.
    void on_release(std::function<void()> drop) { caches_.push_back(std::move(drop)); }

private:
    void run_once(const std::function<void(Workspace&)>& work);

    device::Device& device_;
    device::Transfers& transfers_;
    std::vector<std::function<void()>> caches_;
    std::mutex mutex_;
    std::vector<std::unique_ptr<Workspace>> idle_;
};

}  // namespace secant::poly
