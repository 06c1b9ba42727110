// One kernel file, for any curve.
#pragma once

#include "curves/family.hpp"
#include "device/device.hpp"

namespace secant::curves {

struct Curve;

/// A device's modules for curves. Safe to use from many threads.
class Modules {
public:
    explicit Modules(device::Device& device) : device_(device) {}

    /// Loads it on first use. It lives as long as the device.
    const device::Module& get(const Family& family, const Curve& curve, Group group = Group::g1);

private:
    device::Device& device_;
};

}  // namespace secant::curves
