// One piece of a call: launches on one stream, among rooms that last until it ends.
#pragma once

#include <bit>

#include "device/column.hpp"
#include "msm/engine.hpp"
#include "ntt/engine.hpp"

namespace secant::fk20 {

using device::Pointer;
using msm::narrow;

constexpr size_t scalar_bytes = 32;

inline uint32_t log_of(size_t power_of_two) { return static_cast<uint32_t>(std::countr_zero(power_of_two)); }

/// The parts of a context that a protocol builds on.
struct Engines {
    device::Device& device;
    device::Transfers& transfers;
    curves::Modules& modules;
    poly::Workspaces& workspaces;
    msm::Engine& msm;
    ntt::Engine& ntt;

    bool is_gpu() const { return device.properties().is_gpu; }
    /// Lanes that keep the device's multipliers busy. On an H100, four warps for each multiprocessor reach two thirds
    /// of its rate.
    size_t busy_lanes() const { return size_t{device.properties().compute_units} * (is_gpu() ? 192 : 1); }
};

struct Run {
    const Engines& engines;
    poly::Workspace& space;

    Pointer room(size_t bytes) const { return space.room(bytes); }
    Pointer cleared_room(size_t bytes) const;

    /// A job too small to fill the device gets groups of one warp, which spread over all multiprocessors.
    template <class Kernel, class... Arguments>
    void launch(const device::Module& module, Kernel kernel, size_t lanes, Arguments... arguments) const {
        const uint32_t group_size = lanes < 2 * engines.busy_lanes() ? 32 : 128;
        space.stream().launch(module, kernel, module.cover(kernel, lanes, group_size), arguments...);
    }

    /// The array need not outlive the call.
    template <class Array>
    Pointer upload(const Array& array) const {
        const Pointer copy = room(std::span(array).size_bytes());
        engines.transfers.upload(copy, array.data(), std::span(array).size_bytes());
        return copy;
    }

    /// Waits for all that was launched.
    std::vector<uint8_t> download(Pointer from, size_t bytes) const;
};

void run_once(const Engines& engines, const std::function<void(const Run&)>& work);

/// Calls `work(run, first, count)` for as many items at a time as fit, if each needs `bytes_each`, and reports
/// progress.
void run_in_pieces(const Engines& engines, size_t count, size_t bytes_each, const secant_monitor& monitor,
                   const std::function<void(const Run&, size_t first, size_t count)>& work);

}  // namespace secant::fk20
