// A caller's array of points or scalars, in host memory or on the device.
#pragma once

#include "device/transfers.hpp"

namespace secant::msm {

struct Operand {
    bool on_device() const { return device.buffer != nullptr; }
    /// From the first byte of an item to the last byte of the one `items` − 1 later.
    size_t span(size_t items) const { return items == 0 ? 0 : (items - 1) * stride + size; }
    /// What `items` of an input take in a workspace.
    size_t staged_bytes(size_t items) const { return on_device() ? 0 : span(items); }
    Operand part(size_t first, size_t items) const;
    /// The flags of records.h.
    uint32_t layout() const;
    /// The same items without gaps, at `place`.
    Operand packed_at(device::Pointer place) const;
    /// Copies all items from packed host memory, leaving the gaps as they are.
    void fill_from(const uint8_t* packed) const;

    uint8_t* host = nullptr;
    device::Pointer device{};
    size_t count = 0, size = 0, stride = 0;
    bool montgomery = false, flagged = false, stored = false;
};

/// Returns the input as it is if it is on the device, and otherwise its copy at `place`. The copy is complete, unless
/// an `idle` stream is given: it may then be queued there, which saves a wait.
Operand stage(device::Transfers& transfers, const Operand& input, device::Pointer place,
              device::Stream* idle = nullptr);

}  // namespace secant::msm
