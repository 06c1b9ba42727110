// A device, with all that the calls on it share.
#pragma once

#include "runtime/kernel_cache.hpp"
#include "runtime/memory_pool.hpp"
#include "runtime/pipeline.hpp"
#include "runtime/transfers.hpp"

namespace secant::runtime {

/// Safe to use from many threads. It takes no memory and loads no kernel until a call needs them.
class Runtime {
public:
    /// A cap of 0 means three quarters of the device's memory.
    Runtime(std::unique_ptr<device::Device> opened, size_t memory_cap)
        : owned_(std::move(opened)), device(*owned_), memory(device, memory_cap) {}

    const device::Properties& properties() const { return device.properties(); }
    bool is_cpu() const { return properties().id == "cpu"; }
    /// If so, two buffers may wrap the same memory.
    bool buffers_are_addresses() const { return is_cpu() || device.dialect() == device::Dialect::cuda; }
    /// Lanes that keep the device's multipliers busy. On an H100, four warps for each multiprocessor reach two thirds
    /// of its rate.
    size_t busy_lanes() const { return size_t{properties().compute_units} * (properties().is_gpu ? 192 : 1); }
    /// Threads that give each of a GPU's schedulers one warp, or each core a thread. Up to here a launch takes as long
    /// as one lane does.
    size_t threads_at_once() const { return size_t{properties().compute_units} * (properties().is_gpu ? 128 : 1); }

    /// The CPU's, for the serial parts of a call: this one, or one that is made on first use.
    Runtime& host();
    /// Wipes and frees what is kept between calls and no running call uses, the host's too.
    void release_scratch();

private:
    std::unique_ptr<device::Device> owned_;
    std::mutex host_mutex_;
    std::unique_ptr<Runtime> host_;

public:
    device::Device& device;
    MemoryPool memory;
    KernelCache kernels{*this};
    Transfers transfers{*this};
    std::atomic<bool> keeps_small_steps = false;  ///< see Placement, which also counts
    std::atomic<size_t> lanes_on_host = 0;        ///< what running calls have given to the CPU
    Pipeline pipeline{*this, Bound::device}, host_bound_pipeline{*this, Bound::host};
};

}  // namespace secant::runtime
