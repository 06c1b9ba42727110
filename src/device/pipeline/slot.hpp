// What one chunk needs on its way through the device: staging memory, device memory and a stream.
#pragma once

#include "device/device.hpp"
#include "device/pipeline/batch.hpp"

namespace secant::device {

/// Some of a batch's items.
struct Piece {
    const Batch* batch;
    size_t first, count;
};

class Slot {
public:
    /// The most items of the operation whose records fit in `bytes` of device memory.
    static size_t items_within(size_t bytes, const Operation& operation);

    /// Packs, uploads, launches, downloads and unpacks pieces of one operation. Memory is taken when first needed, for
    /// `capacity` items. After a failure the slot is as new.
    void process(Device& device, size_t capacity, std::span<const Piece> pieces);

private:
    void fit(Device& device, size_t device_bytes, size_t host_bytes);

    Buffer buffer_;
    Staging staging_;
    std::unique_ptr<Stream> stream_;
};

}  // namespace secant::device
