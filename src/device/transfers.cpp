#include "device/transfers.hpp"

#include <algorithm>
#include <cstring>

#include "device/failure.hpp"
#include "device/host_cache.hpp"
#include "device/threads.hpp"

namespace secant::device {
namespace {

constexpr size_t piece_bytes = 4 << 20;
/// Packing takes longer than copying, so smaller pieces let the bus work meanwhile. Half this size is slower on an
/// H100.
constexpr size_t packed_bytes = 1 << 20;
constexpr size_t most_threads = 12;

/// Calls `part(item, offset in the item, offset in the range, bytes)` for what the range has of each item.
template <class Part>
void for_each_part(size_t offset, size_t bytes, size_t item_size, Part part) {
    for (size_t done = 0, now = 0; done < bytes; done += now) {
        const size_t within = (offset + done) % item_size;
        now = std::min(item_size - within, bytes - done);
        part((offset + done) / item_size, within, done, now);
    }
}

}  // namespace

/// A channel on which anything fails is dropped.
template <class Work>
void Transfers::with_channel(Work work) {
    Channel channel;
    std::unique_lock lock(mutex_);
    if (!idle_.empty()) {
        channel = std::move(idle_.back());
        idle_.pop_back();
    }
    lock.unlock();
    if (!channel.stream) channel = {device_.allocate_staging(piece_bytes), device_.make_stream()};
    work(channel);
    channel.stream->wait();
    lock.lock();
    idle_.push_back(std::move(channel));
}

void Transfers::in_pieces(size_t bytes, size_t piece,
                          const std::function<void(Stream&, uint8_t*, size_t, size_t)>& move) {
    if (bytes == 0) return;
    std::atomic<size_t> next = 0;
    std::mutex error_mutex;
    std::exception_ptr error;
    run_with_helpers(std::min((bytes - 1) / piece, std::min(most_threads, hardware_threads()) - 1), [&](bool) {
        try {
            for (size_t offset = 0; (offset = next.fetch_add(piece)) < bytes;)
                with_channel([&](Channel& channel) {
                    move(*channel.stream, channel.staging.data(), offset, std::min(piece, bytes - offset));
                });
        } catch (...) {
            next = bytes;
            const std::lock_guard lock(error_mutex);
            error = std::current_exception();
        }
    });
    if (error) std::rethrow_exception(error);
}

void Transfers::upload(Pointer to, const void* from, size_t bytes) {
    check_range(to, bytes);
    if (is_direct(from, bytes))
        return with_channel([&](Channel& channel) { enqueue_direct(*channel.stream, to, from, bytes); });
    in_pieces(bytes, piece_bytes, [&](Stream& stream, uint8_t* staging, size_t offset, size_t size) {
        std::memcpy(staging, static_cast<const uint8_t*>(from) + offset, size);
        stream.upload(to + offset, staging, size);
    });
}

void Transfers::enqueue_direct(Stream& stream, Pointer to, const void* from, size_t bytes) {
    stream.upload(to, from, bytes);
    if (device_.properties().is_gpu) write_back(from, bytes);
}

void Transfers::download(void* to, Pointer from, size_t bytes) {
    check_range(from, bytes);
    if (is_direct(to, bytes)) return with_channel([&](Channel& channel) { channel.stream->download(to, from, bytes); });
    in_pieces(bytes, piece_bytes, [&](Stream& stream, uint8_t* staging, size_t offset, size_t size) {
        stream.download(staging, from + offset, size);
        stream.wait();
        std::memcpy(static_cast<uint8_t*>(to) + offset, staging, size);
    });
}

void Transfers::gather(Pointer to, size_t count, size_t size,
                       const std::function<std::span<const uint8_t>(size_t)>& item) {
    in_pieces(count * size, piece_bytes, [&](Stream& stream, uint8_t* staging, size_t offset, size_t bytes) {
        for_each_part(offset, bytes, size, [&](size_t i, size_t within, size_t done, size_t now) {
            const std::span<const uint8_t> given = item(i);
            if (given.size() == size)
                std::memcpy(staging + done, given.data() + within, now);
            else
                std::memset(staging + done, 0xff, now);
        });
        stream.upload(to + offset, staging, bytes);
    });
}

void Transfers::scatter(const std::function<uint8_t*(size_t)>& item, Pointer from, size_t count, size_t size) {
    in_pieces(count * size, piece_bytes, [&](Stream& stream, uint8_t* staging, size_t offset, size_t bytes) {
        stream.download(staging, from + offset, bytes);
        stream.wait();
        for_each_part(offset, bytes, size, [&](size_t i, size_t within, size_t done, size_t now) {
            std::memcpy(item(i) + within, staging + done, now);
        });
    });
}

void Transfers::pack(Pointer to, size_t count, size_t size, const std::function<void(size_t, size_t, uint8_t*)>& make) {
    in_pieces(count * size, packed_bytes / size * size,
              [&](Stream& stream, uint8_t* staging, size_t offset, size_t bytes) {
                  make(offset / size, bytes / size, staging);
                  stream.upload(to + offset, staging, bytes);
              });
}

void* Transfers::allocate_pinned(size_t bytes) {
    const Staging memory = device_.allocate_staging(bytes);
    const std::lock_guard lock(mutex_);
    pinned_.emplace(memory.data(), memory);
    return memory.data();
}

void Transfers::free_pinned(void* memory) {
    const std::lock_guard lock(mutex_);
    require_argument(pinned_.erase(static_cast<const uint8_t*>(memory)) == 1,
                     "the memory was not pinned by this context");
}

void Transfers::release() {
    const std::lock_guard lock(mutex_);
    for (const Channel& channel : idle_) explicit_bzero(channel.staging.data(), channel.staging.size());
    idle_.clear();
}

bool Transfers::is_direct(const void* host, size_t bytes) {
    if (!device_.properties().is_gpu) return true;
    const auto* first = static_cast<const uint8_t*>(host);
    const std::lock_guard lock(mutex_);
    const auto after = pinned_.upper_bound(first);
    if (after == pinned_.begin()) return false;
    const Staging& block = std::prev(after)->second;
    return std::less_equal<>()(first + bytes, block.data() + block.size());
}

}  // namespace secant::device
