#include "runtime/runtime.hpp"

#include "device/registry.hpp"

namespace secant::runtime {

Runtime& Runtime::host() {
    if (is_cpu()) return *this;
    const std::lock_guard lock(host_mutex_);
    if (!host_) host_ = std::make_unique<Runtime>(device::choose_device("cpu").candidate.open(), 0);
    return *host_;
}

void Runtime::release_scratch() {
    memory.release();
    const std::lock_guard lock(host_mutex_);
    if (host_) host_->release_scratch();
}

}  // namespace secant::runtime
