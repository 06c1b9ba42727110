// Devices, contexts and errors.
#pragma once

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

inline void append_device(void* list, const secant_device_info* info) {
    static_cast<std::vector<DeviceInfo>*>(list)->emplace_back(*info);
}

}  // namespace detail

[[nodiscard]] inline std::vector<DeviceInfo> list_devices() {
    std::vector<DeviceInfo> devices;
    check(secant_list_devices(detail::append_device, &devices));
    return devices;
}

/// See secant_context_create.
class Context {
public:
    explicit Context(const std::string& device = "", size_t memory_cap = 0) {
        secant_context* made = nullptr;
        check(secant_context_create(&made, device.c_str(), memory_cap));
        handle_.reset(made);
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
    [[nodiscard]] secant_context* handle() const { return handle_.get(); }

private:
    [[nodiscard]] secant_context_info describe() const {
        secant_context_info info{};
        check(secant_context_describe(handle(), &info));
        return info;
    }

    std::unique_ptr<secant_context, void (*)(secant_context*)> handle_{nullptr, secant_context_destroy};
};

}  // namespace secant
