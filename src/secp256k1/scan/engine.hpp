// What a device needs for BIP-352, made on first use.
#pragma once

#include <optional>

#include "secp256k1/keys/engine.hpp"
#include "secp256k1/scan/machine.hpp"

namespace secant::secp256k1::scan {

class Engine {
public:
    Engine(device::Device& device, device::Pipeline& pipeline, device::Transfers& transfers, keys::Engine& keys)
        : device_(device), pipeline_(pipeline), transfers_(transfers), keys_(keys) {}

    /// The first call loads the kernels, and follows a known payment through all of them.
    const Machine& machine();

private:
    device::Device& device_;
    device::Pipeline& pipeline_;
    device::Transfers& transfers_;
    keys::Engine& keys_;
    device::FirstUse first_use_;
    std::optional<Machine> machine_;
};

}  // namespace secant::secp256k1::scan
