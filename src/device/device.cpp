#include "device/device.hpp"

#include <unistd.h>

#include <algorithm>

#include "device/failure.hpp"

namespace secant::device {

Device::Device(Properties properties, size_t memory_cap)
    : properties_(std::move(properties)),
      memory_(memory_cap != 0 ? std::min(memory_cap, properties_.memory) : properties_.memory / 4 * 3),
      process_(getpid()) {}

Buffer Device::allocate(size_t bytes) {
    Handle reservation = memory_.reserve(bytes);
    return {std::move(reservation), allocate_device(std::max<size_t>(bytes, 1)), bytes};
}

void Device::accept_foreign(uint8_t*, size_t) {
    throw Failure(SECANT_BAD_ARGUMENT, properties_.id + " cannot use memory that it did not allocate");
}

Staging Device::allocate_staging(size_t bytes) { return {allocate_pinned(std::max<size_t>(bytes, 1)), bytes}; }

const Module& Device::module(const ModuleImage& image) {
    std::unique_lock table(mutex_);
    Loaded& loaded = modules_[&image];
    table.unlock();  // compiling one module must not hold up calls that use another
    const std::lock_guard lock(loaded.mutex);
    if (!loaded.module) loaded.module = load(image);
    return *loaded.module;
}

void Device::refuse(const std::string& cause) {
    cache.discard_used();
    const std::lock_guard lock(mutex_);
    refusal_ = properties_.id + " (" + properties_.name + ") is refused: " + cause;
    throw Failure(SECANT_DEVICE_FAILED, refusal_);
}

bool Device::inherited() const { return process_ != getpid(); }

void Device::require_usable() const {
    if (inherited()) throw Failure(SECANT_NO_DEVICE, "the context was made before fork(); the child must make its own");
    const std::lock_guard lock(mutex_);
    if (!refusal_.empty()) throw Failure(SECANT_DEVICE_FAILED, refusal_);
}

}  // namespace secant::device
