#include "device/device.hpp"

#include <unistd.h>

#include <algorithm>

#include "device/failure.hpp"

namespace secant::device {

namespace {

/// Allocators add to a size, and some let the sum wrap around.
size_t plausible(size_t bytes) {
    if (bytes > PTRDIFF_MAX / 2)
        throw Failure(SECANT_OUT_OF_MEMORY, std::to_string(bytes) + " bytes are more than any memory");
    return std::max<size_t>(bytes, 1);
}

}  // namespace

Device::Device(Properties properties) : properties_(std::move(properties)), process_(getpid()) {}

Handle Device::allocate(size_t bytes) { return allocate_device(plausible(bytes)); }

void Device::accept_foreign(uint8_t*, size_t) {
    throw Failure(SECANT_BAD_ARGUMENT, properties_.id + " cannot use memory that it did not allocate");
}

Staging Device::allocate_staging(size_t bytes) { return {allocate_pinned(plausible(bytes)), bytes}; }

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
