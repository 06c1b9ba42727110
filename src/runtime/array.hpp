// Items of one size, in host memory or on the device.
#pragma once

#include <ranges>

#include "device/memory.hpp"

namespace secant::runtime {

using device::Pointer;

/// Inputs and outputs have one type, as in the C interface. An input is never written.
struct Array {
    static Array on_host(const void* data, size_t count, size_t size, uint32_t layout = 0) {
        return {static_cast<uint8_t*>(const_cast<void*>(data)), {}, count, size, size, layout};
    }
    static Array on_device(Pointer data, size_t count, size_t size, uint32_t layout = 0) {
        return {nullptr, data, count, size, size, layout};
    }
    /// The bytes of a container, as items of `size`.
    static Array of(const std::ranges::contiguous_range auto& items, size_t size, uint32_t layout = 0) {
        return on_host(std::ranges::data(items), std::span(items).size_bytes() / size, size, layout);
    }

    bool is_on_device() const { return device.buffer != nullptr; }
    /// From the first byte of an item to the last byte of the one `items` − 1 later.
    size_t span(size_t items) const { return items == 0 ? 0 : (items - 1) * stride + size; }
    size_t bytes() const { return span(count); }
    /// The scratch that `items` of an input need.
    size_t uploaded_bytes(size_t items) const { return is_on_device() ? 0 : span(items); }

    Array part(size_t first, size_t items) const {
        Array part = *this;
        part.count = items;
        if (items != 0 && is_on_device()) part.device = device + first * stride;
        if (items != 0 && !is_on_device()) part.host = host + first * stride;
        return part;
    }
    /// The same items at another place, with or without their gaps.
    Array copied_to(Pointer place) const { return {nullptr, place, count, size, stride, layout}; }
    Array packed_at(Pointer place) const { return on_device(place, count, size, layout); }

    uint8_t* host = nullptr;
    Pointer device{};  ///< with no buffer if the array is on the host
    size_t count = 0, size = 0, stride = 0;
    uint32_t layout = 0;  ///< flags for the kernels that read or write it
};

}  // namespace secant::runtime
