// The staged, overlapped path between a caller's memory and a device.
#pragma once

#include <memory>
#include <mutex>

#include "runtime/batch.hpp"
#include "runtime/progress.hpp"

namespace secant::runtime {

class Runtime;

/// What limits the throughput of a pipeline's kernels on a GPU.
enum class Bound {
    device,  ///< chunks fill the device
    host     ///< chunks stay in a core's cache, and every core packs
};

/// Cuts batches into chunks, of which a few are under way at a time: each has a slot.
///
/// One thread takes a chunk all the way, on an execution of its own, so a large batch overlaps packing, transfers and
/// kernels by having helper threads drive several slots. Threads wait for a slot in turn, so a small call waits for one
/// chunk, not for a whole batch. Whoever gets a slot takes along the waiting calls that fit, so many small calls become
/// one launch.
class Pipeline {
public:
    Pipeline(Runtime& runtime, Bound bound);
    ~Pipeline();

    /// Safe to call from many threads. Nothing of the batch is in use once it has returned or thrown. If `progress` has
    /// not begun, the batch is the whole call, which may then ask for `kernel_seconds`.
    void run(const Batch& batch, Progress& progress);

    /// The most items in a chunk, which on a GPU may be `scale` times the usual.
    size_t capacity(const ItemKernel& kernel, size_t scale = 1) const;

private:
    struct Job;
    struct Ticket;
    struct Queue;

    /// The length of a batch's chunks, given the capacity and the slots that it may use.
    size_t chunk_length(size_t items, size_t most, size_t slots) const;
    void drive(Job& job, bool on_caller);
    void process(Ticket& ticket) const;
    void hand_out_slots();
    void settle(const Ticket& ticket, const std::exception_ptr& error);

    Runtime& runtime_;
    Bound bound_;
    size_t slots_;

    std::mutex mutex_;
    size_t free_slots_;
    std::unique_ptr<Queue> waiting_;
};

}  // namespace secant::runtime
