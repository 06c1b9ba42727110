// One kernel file, for any curve.
#pragma once

#include "curves/family.hpp"
#include "device/device.hpp"

namespace secant::curves {

struct Curve;

/// A device's modules for curves. Safe to use from many threads.
class Modules {
public:
    explicit Modules(device::Device& device);
    ~Modules();

    /// Loads it on first use, or compiles it if it is not built in. It lives as long as this object.
    const device::Module& get(const Family& family, const Curve& curve, Group group = Group::g1);

private:
    struct Table;

    device::Device& device_;
    std::unique_ptr<Table> table_;
};

}  // namespace secant::curves
