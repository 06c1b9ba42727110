// A device that passes all to another, for tests that watch or change one thing.
#pragma once

#include "device/device.hpp"

namespace secant::test {

class ProxyDevice : public device::Device {
public:
    explicit ProxyDevice(device::Device& to) : ProxyDevice(to, to.properties()) {}
    ProxyDevice(device::Device& to, const device::Properties& claimed) : Device(claimed), target(to) {}

    std::unique_ptr<device::Stream> make_stream() override { return target.make_stream(); }
    std::unique_ptr<device::Module> load(const device::ModuleImage& image) override { return target.load(image); }
    device::Dialect dialect() const override { return target.dialect(); }
    std::unique_ptr<device::Module> compile(const std::string& source,
                                            std::span<const device::KernelInfo> kernels) override {
        return target.compile(source, kernels);
    }

protected:
    device::Handle allocate_device(size_t bytes) override { return target.allocate(bytes); }
    device::Handle allocate_pinned(size_t bytes) override {
        const auto staging = std::make_shared<device::Staging>(target.allocate_staging(bytes));
        return {staging, staging->data()};
    }

    device::Device& target;
};

}  // namespace secant::test
