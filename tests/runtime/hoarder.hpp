// A device that never gives memory back, so that a test can read what was left in it.
#pragma once

#include <cstring>

#include "runtime/proxy_device.hpp"
#include "support/rig.hpp"

namespace secant::test {

/// Works on the rig's device. Its memory is zero at first.
class Hoarder final : public ProxyDevice {
public:
    explicit Hoarder(Rig& rig) : ProxyDevice(rig.runtime.device), rig_(rig) {}

    /// All that was ever allocated, joined.
    Blob device_bytes() {
        Blob all;
        for (const device::Pointer pointer : buffers_) all = std::move(all) + rig_.download(pointer);
        return all;
    }
    Blob staging_bytes() const {
        Blob all;
        for (const device::Staging& part : staging_) all.insert(all.end(), part.data(), part.data() + part.size());
        return all;
    }

private:
    device::Handle allocate_device(size_t bytes) override {
        const std::lock_guard lock(mutex_);
        return {buffers_.emplace_back(rig_.upload(Blob(bytes))).buffer->native(), [](void*) {}};
    }
    device::Handle allocate_pinned(size_t bytes) override {
        const std::lock_guard lock(mutex_);
        return {std::memset(staging_.emplace_back(target.allocate_staging(bytes)).data(), 0, bytes), [](void*) {}};
    }

    Rig& rig_;
    std::mutex mutex_;
    std::vector<device::Pointer> buffers_;
    std::vector<device::Staging> staging_;
};

}  // namespace secant::test
