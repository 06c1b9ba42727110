// Devices, contexts and errors.
#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "secant/context.h"

namespace secant {

class Error : public std::runtime_error {
public:
    Error(secant_status status, const std::string& message) : std::runtime_error(message), status_(status) {}
    [[nodiscard]] secant_status status() const { return status_; }

private:
    secant_status status_;
};

/// Turns the status of a C call into an exception.
inline void check(secant_status status) {
    if (status != SECANT_OK) throw Error(status, secant_last_error());
}

/// See secant_device_info.
struct DeviceInfo {
    explicit DeviceInfo(const secant_device_info& info)
        : id(info.id),
          name(info.name),
          driver(info.driver),
          problem(info.problem),
          memory(info.memory),
          compute_units(info.compute_units),
          is_gpu(info.is_gpu != 0) {}

    std::string id, name, driver, problem;
    uint64_t memory;
    uint32_t compute_units;
    bool is_gpu;
};

namespace detail {

[[noreturn]] inline void refuse(const char* argument, const std::string& problem) {
    throw Error(SECANT_BAD_ARGUMENT, std::string("`") + argument + "` " + problem);
}

/// The bytes of `count` items.
inline size_t total_bytes(size_t count, size_t item_bytes) {
    if (item_bytes != 0 && count > PTRDIFF_MAX / item_bytes)
        throw Error(SECANT_OUT_OF_MEMORY,
                    "`count` is " + std::to_string(count) + ", and no memory holds so many items");
    return count * item_bytes;
}

inline void append_device(void* list, const secant_device_info* info) {
    static_cast<std::vector<DeviceInfo>*>(list)->emplace_back(*info);
}

}  // namespace detail

[[nodiscard]] inline std::vector<DeviceInfo> list_devices() {
    std::vector<DeviceInfo> devices;
    check(secant_list_devices(detail::append_device, &devices));
    return devices;
}

/// See secant_context_create. Copies share one context, which lasts as long as any of them, or any object made on it.
class Context {
public:
    explicit Context(const std::string& device = "", size_t memory_cap = 0) {
        secant_context* made = nullptr;
        check(secant_context_create(&made, device.c_str(), memory_cap));
        handle_.reset(made, secant_context_destroy);
    }

    [[nodiscard]] DeviceInfo device() const { return DeviceInfo(describe().device); }
    /// See secant_context_devices.
    [[nodiscard]] std::vector<DeviceInfo> devices() const {
        std::vector<DeviceInfo> all;
        check(secant_context_devices(handle(), detail::append_device, &all));
        return all;
    }
    /// Why this device was taken.
    [[nodiscard]] std::string reason() const { return describe().reason; }
    [[nodiscard]] size_t memory_cap() const { return describe().memory_cap; }
    [[nodiscard]] size_t memory_used() const { return describe().memory_used; }
    [[nodiscard]] size_t memory_peak() const { return describe().memory_peak; }
    /// See secant_context_keep_on_device.
    void keep_on_device(bool keep = true) const { check(secant_context_keep_on_device(handle(), keep ? 1 : 0)); }
    [[nodiscard]] secant_context* handle() const { return handle_.get(); }

private:
    [[nodiscard]] secant_context_info describe() const {
        secant_context_info info{};
        check(secant_context_describe(handle(), &info));
        return info;
    }

    std::shared_ptr<secant_context> handle_;
};

}  // namespace secant
