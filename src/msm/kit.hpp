// All that a call on one group needs of its context.
#pragma once

#include "device/transfers.hpp"
#include "msm/shape.hpp"
#include "msm/workspace.hpp"

namespace secant::msm {

struct Kit {
    const Shape& shape;
    device::Device& device;
    device::Transfers& transfers;
    Workspaces& workspaces;
    const device::Module& steps;  ///< of steps.h
};

/// Launches at least `lanes` lanes.
template <class Kernel, class... Arguments>
void launch(device::Stream& stream, const device::Module& module, Kernel kernel, size_t lanes, Arguments... arguments) {
    stream.launch(module, kernel, module.cover(kernel, lanes), arguments...);
}

/// For a number that its plan keeps below 2^31.
inline uint32_t narrow(size_t number) { return static_cast<uint32_t>(number); }

}  // namespace secant::msm
