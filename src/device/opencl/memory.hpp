// An OpenCL buffer, and the order of the commands that use it.
//
// OpenCL leaves it undefined what a buffer holds if one queue changes it while another uses it, even in another range.
// So a command waits for the unfinished commands of other queues that it conflicts with.
#pragma once

#include <vector>

#include "device/opencl/runtime.hpp"

namespace secant::device::opencl {

/// One lock must guard all of a device's buffers from `add_conflicts` to `note`.
class Memory {
public:
    explicit Memory(Owned<cl_mem> buffer) : buffer_(std::move(buffer)) {}

    cl_mem get() const { return buffer_.get(); }

    void add_conflicts(cl_command_queue queue, bool writes, std::vector<Owned<cl_event>>& conflicts) const {
        for (const Use& use : uses_)
            if (use.queue != queue && (writes || use.writes))
                if (Owned<cl_event> event = use.event.lock()) conflicts.push_back(std::move(event));
    }

    /// The queue must hold the event until the command has ended.
    void note(cl_command_queue queue, bool writes, const Owned<cl_event>& event) {
        std::erase_if(uses_, [&](const Use& use) {
            return writes || use.event.expired() || (use.queue == queue && !use.writes);
        });
        uses_.push_back({queue, writes, event});
    }

private:
    struct Use {
        cl_command_queue queue;
        bool writes;
        Owned<cl_event>::weak_type event;
    };

    Owned<cl_mem> buffer_;
    std::vector<Use> uses_;
};

}  // namespace secant::device::opencl
