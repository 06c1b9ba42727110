// Choosing between a module and its build in quads (codegen/prelude/quads.h), by the size of a launch.
#pragma once

#include "device/rounding.hpp"
#include "runtime/runtime.hpp"

namespace secant::runtime {

struct WithQuads {
    const device::Module& for_lanes(size_t lanes) const { return is_in_quads(lanes) ? *quads : plain; }

    WithQuads without_quads() const { return {plain, nullptr, at_once}; }

    /// How long a launch takes, if one lane alone takes 1 without quads. On an H200 a scheduler's first warp reaches
    /// 72% of its rate, and quads halve a multiplication of a point.
    double time(size_t lanes) const {
        const size_t turns = ceil_div(is_in_quads(lanes) ? 4 * lanes : lanes, at_once);
        return std::max(0.72 * static_cast<double>(turns), 1.0) * (is_in_quads(lanes) ? 0.5 : 1);
    }

    const device::Module& plain;
    const device::Module* quads;  ///< null if the device has none
    size_t at_once;               ///< see Runtime::threads_at_once

private:
    /// Quads halve the time of a lane with four times the threads, so they gain nothing beyond two warps a scheduler.
    bool is_in_quads(size_t lanes) const { return quads != nullptr && 4 * lanes <= 2 * at_once; }
};

/// Quads are never compiled at run time.
inline WithQuads load_with_quads(Runtime& runtime, const device::Module& plain, const device::ModuleImage* quads) {
    const bool has_quads = quads != nullptr && runtime.device.dialect() == device::Dialect::cuda;
    return {plain, has_quads ? &runtime.kernels.module(*quads) : nullptr, runtime.threads_at_once()};
}

}  // namespace secant::runtime
