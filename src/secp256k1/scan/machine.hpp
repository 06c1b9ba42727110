// The kernels of scan.h on one device.
#pragma once

#include "device/transfers.hpp"
#include "secp256k1/batches.hpp"

namespace secant::secp256k1::scan {

struct Machine {
    device::Device& device;
    device::Pipeline& pipeline;
    device::Transfers& transfers;
    const device::Module& module;
    device::Pointer generator;

    /// A lane for each item of the chunk. Every kernel begins with its output, input and count.
    template <class Kernel, class... Arguments>
    void launch(device::Stream& stream, const device::Chunk& chunk, Kernel kernel, Arguments... rest) const {
        stream.launch(module, kernel, module.cover(kernel, chunk.count), chunk.output, chunk.input, chunk.count,
                      rest...);
    }
};

}  // namespace secant::secp256k1::scan
