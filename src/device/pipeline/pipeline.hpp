// The staged, overlapped path between a caller's memory and a device.
#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "device/pipeline/slot.hpp"

namespace secant::device {

/// What limits the pace of a pipeline's operations on a GPU.
enum class Bound {
    device,  ///< chunks fill the device, and half the memory cap at most
    host     ///< chunks stay in a core's cache, every core packs, and they take a sixteenth of the cap at most
};

/// Cuts batches into chunks, and sends them through a few slots.
///
/// One thread takes a chunk all the way through its slot, so a large batch overlaps packing, transfers and kernels by
/// having helper threads drive several slots. Threads wait for a slot in turn, so a small call waits for one chunk, not
/// for a whole batch. Whoever gets a slot takes along the waiting calls that fit, so many small calls become one
/// launch.
class Pipeline {
public:
    explicit Pipeline(Device& device, Bound bound = Bound::device);
    ~Pipeline();

    /// Safe to call from many threads. Nothing of the batch is in use once it has returned or thrown.
    void run(const Batch& batch);

    /// The most items in a chunk.
    size_t capacity(const Operation& operation) const;

private:
    struct Job;
    struct Ticket;
    struct Queue;

    /// The length of a batch's chunks, given the capacity.
    size_t share(size_t items, size_t most) const;
    void drive(Job& job, bool on_caller);
    void hand_out_slots();
    void settle(const Ticket& ticket, const std::exception_ptr& error);

    Device& device_;
    size_t chunk_items_, chunk_bytes_;
    std::vector<Slot> slots_;

    std::mutex mutex_;
    std::vector<Slot*> free_;  ///< a stack, so that light use touches, and allocates, few slots
    std::unique_ptr<Queue> waiting_;
};

}  // namespace secant::device
