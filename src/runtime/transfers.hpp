// Large copies between a caller's memory and a device.
#pragma once

#include <map>
#include <mutex>

#include "device/device.hpp"

namespace secant::runtime {

class Execution;
class Runtime;

/// A driver copies pageable memory at a fraction of the bus's rate, so several threads stage it in pinned memory, a
/// chunk at a time and on streams of their own. Memory from `allocate_pinned` is copied directly. Safe to use from many
/// threads. Copies are complete when the call returns. The staging memory of a `secret` one is wiped.
class Transfers {
public:
    explicit Transfers(Runtime& runtime) : runtime_(runtime) {}

    void upload(device::Pointer to, const void* from, size_t bytes, bool secret = false);

    /// Where item i lies on the host. They are called on several threads.
    using Source = std::function<std::span<const uint8_t>(size_t i)>;
    using Target = std::function<uint8_t*(size_t i)>;

    /// For `count` items of `size` bytes that lie anywhere on the host, and one after another on the device. An item of
    /// another size arrives as bytes of all ones.
    void gather(device::Pointer to, size_t count, size_t size, const Source& item, bool secret = false);
    void scatter(const Target& item, device::Pointer from, size_t count, size_t size, bool secret = false);
    /// The host's part of those, for the `bytes` from `offset` on.
    static void gather_on_host(uint8_t* to, size_t offset, size_t bytes, size_t size, const Source& item);
    static void scatter_on_host(const Target& item, const uint8_t* from, size_t offset, size_t bytes, size_t size);

    /// Uploads `count` small records of `size` bytes, which `make(first, count, records)` writes on several threads.
    void pack(device::Pointer to, size_t count, size_t size, const std::function<void(size_t, size_t, uint8_t*)>& make);

    /// Host memory that lives until `free_pinned`, or as long as this object.
    void* allocate_pinned(size_t bytes);
    void free_pinned(void* memory);
    /// Whether a stream can copy the range without staging.
    bool is_direct(const void* host, size_t bytes);
    /// Begins the upload of such a range, and leaves the waiting to the caller.
    void enqueue_direct(device::Stream& stream, device::Pointer to, const void* from, size_t bytes);

private:
    using Move = std::function<void(Execution&, uint8_t* staging, size_t offset, size_t bytes)>;

    /// Calls `move` for each chunk of a range, on several threads, and then waits for it.
    void in_chunks(size_t bytes, size_t chunk, bool secret, const Move& move);

    Runtime& runtime_;
    std::mutex mutex_;
    std::map<const uint8_t*, device::Staging> pinned_;
};

}  // namespace secant::runtime
