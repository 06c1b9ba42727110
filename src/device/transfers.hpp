// Large copies between a caller's memory and a device.
#pragma once

#include <map>
#include <mutex>
#include <vector>

#include "device/device.hpp"

namespace secant::device {

/// A driver copies pageable memory at a fraction of the bus's rate, so several threads stage it in pinned memory, a
/// piece at a time. Memory from `allocate_pinned` is copied directly. Safe to use from many threads. Copies are
/// complete when the call returns.
class Transfers {
public:
    explicit Transfers(Device& device) : device_(device) {}

    void upload(Pointer to, const void* from, size_t bytes);
    void download(void* to, Pointer from, size_t bytes);

    /// The same for `count` items of `size` bytes that lie anywhere on the host, and one after another on the device.
    /// The functions are called on several threads. An item of another size arrives as bytes of all ones.
    void gather(Pointer to, size_t count, size_t size, const std::function<std::span<const uint8_t>(size_t)>& item);
    void scatter(const std::function<uint8_t*(size_t)>& item, Pointer from, size_t count, size_t size);

    /// Uploads `count` small records of `size` bytes, which `make(first, count, records)` writes on several threads.
    void pack(Pointer to, size_t count, size_t size, const std::function<void(size_t, size_t, uint8_t*)>& make);

    /// Host memory that lives until `free_pinned`, or as long as this object.
    void* allocate_pinned(size_t bytes);
    void free_pinned(void* memory);
    /// Whether a stream can copy the range without staging.
    bool is_direct(const void* host, size_t bytes);
    /// Begins the upload of such a range, and leaves the waiting to the caller.
    void enqueue_direct(Stream& stream, Pointer to, const void* from, size_t bytes);

    /// Wipes and frees the staging memory that is not in use.
    void release();

private:
    /// Calls `move` for each piece of the range, on several threads, and then waits for its stream.
    void in_pieces(size_t bytes, size_t piece,
                   const std::function<void(Stream&, uint8_t* staging, size_t offset, size_t size)>& move);
    template <class Work>
    void with_channel(Work work);

    struct Channel {
        Staging staging;
        std::unique_ptr<Stream> stream;
    };

    Device& device_;
    std::mutex mutex_;
    std::map<const uint8_t*, Staging> pinned_;
    std::vector<Channel> idle_;
};

}  // namespace secant::device
