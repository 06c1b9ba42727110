// The AEAD's kernel on a device, loaded on first use.
#pragma once

#include "aead/messages.hpp"
#include "device/first_use.hpp"

namespace secant::aead {

class Engine {
public:
    Engine(device::Device& device, device::Pipeline& pipeline) : device_(device), pipeline_(pipeline) {}

    /// The first call tries the kernel on known answers.
    Runner runner();

private:
    device::Device& device_;
    device::Pipeline& pipeline_;
    device::Operation operation_{};
    device::FirstUse first_use_;
};

}  // namespace secant::aead
