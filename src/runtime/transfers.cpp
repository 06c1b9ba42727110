#include "runtime/transfers.hpp"

#include <algorithm>
#include <cstring>

#include "device/at_exit.hpp"
#include "device/threads.hpp"
#include "runtime/execution.hpp"
#include "runtime/host_cache.hpp"

namespace secant::runtime {
namespace {

constexpr size_t chunk_bytes = 4 << 20;
/// Packing takes longer than copying, so smaller chunks let the bus work meanwhile. Half this size is slower on an
/// H100.
constexpr size_t packed_bytes = 1 << 20;
constexpr size_t most_threads = 12;

/// A few megabytes would leave most threads without a large chunk.
size_t chunk_for(size_t bytes) { return bytes < most_threads * chunk_bytes / 2 ? packed_bytes : chunk_bytes; }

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

void Transfers::in_chunks(size_t bytes, size_t chunk, bool secret, const Move& move) {
    if (bytes == 0) return;
    std::atomic<size_t> next = 0;
    const size_t threads = std::min({ceil_div(bytes, chunk), most_threads, device::hardware_threads()});
    device::run_with_helpers(threads - 1, [&](bool) {
        const device::AtExit stop_others([&] { next = bytes; });
        Execution execution(runtime_, {}, {.secret = secret});
        for (size_t offset = 0; (offset = next.fetch_add(chunk)) < bytes;) {
            const size_t now = std::min(chunk, bytes - offset);
            move(execution, execution.staging(now, chunk), offset, now);
            execution.wait();
        }
    });
}

void Transfers::upload(Pointer to, const void* from, size_t bytes, bool secret) {
    device::check_range(to, bytes);
    if (is_direct(from, bytes)) {
        Execution execution(runtime_);
        enqueue_direct(execution.stream(), to, from, bytes);
        return execution.wait();
    }
    // Wiping is a second pass over the staging memory, so it should still be in the core's cache.
    in_chunks(bytes, secret ? packed_bytes : chunk_for(bytes), secret,
              [&](Execution& execution, uint8_t* staging, size_t offset, size_t size) {
                  std::memcpy(staging, static_cast<const uint8_t*>(from) + offset, size);
                  execution.stream().upload(to + offset, staging, size);
              });
}

void Transfers::enqueue_direct(device::Stream& stream, Pointer to, const void* from, size_t bytes) {
    stream.upload(to, from, bytes);
    if (runtime_.properties().is_gpu) write_back(from, bytes);
}

void Transfers::gather_on_host(uint8_t* to, size_t offset, size_t bytes, size_t size, const Source& item) {
    for_each_part(offset, bytes, size, [&](size_t i, size_t within, size_t done, size_t now) {
        const std::span<const uint8_t> given = item(i);
        if (given.size() == size)
            std::memcpy(to + done, given.data() + within, now);
        else
            std::memset(to + done, 0xff, now);
    });
}

void Transfers::scatter_on_host(const Target& item, const uint8_t* from, size_t offset, size_t bytes, size_t size) {
    for_each_part(offset, bytes, size, [&](size_t i, size_t within, size_t done, size_t now) {
        std::memcpy(item(i) + within, from + done, now);
    });
}

void Transfers::gather(Pointer to, size_t count, size_t size, const Source& item, bool secret) {
    in_chunks(count * size, chunk_for(count * size), secret,
              [&](Execution& execution, uint8_t* staging, size_t offset, size_t bytes) {
                  gather_on_host(staging, offset, bytes, size, item);
                  execution.stream().upload(to + offset, staging, bytes);
              });
}

void Transfers::scatter(const Target& item, Pointer from, size_t count, size_t size, bool secret) {
    device::check_range(from, count * size);
    in_chunks(count * size, chunk_for(count * size), secret,
              [&](Execution& execution, uint8_t* staging, size_t offset, size_t bytes) {
                  execution.stream().download(staging, from + offset, bytes);
                  execution.then([=, &item] { scatter_on_host(item, staging, offset, bytes, size); });
              });
}

void Transfers::pack(Pointer to, size_t count, size_t size, const std::function<void(size_t, size_t, uint8_t*)>& make) {
    in_chunks(count * size, packed_bytes / size * size, false,
              [&](Execution& execution, uint8_t* staging, size_t offset, size_t bytes) {
                  make(offset / size, bytes / size, staging);
                  execution.stream().upload(to + offset, staging, bytes);
              });
}

void* Transfers::allocate_pinned(size_t bytes) {
    const device::Staging memory = runtime_.device.allocate_staging(bytes);
    const std::lock_guard lock(mutex_);
    pinned_.emplace(memory.data(), memory);
    return memory.data();
}

void Transfers::free_pinned(void* memory) {
    const std::lock_guard lock(mutex_);
    require(pinned_.erase(static_cast<const uint8_t*>(memory)) == 1, "`memory` was not pinned by this context");
}

bool Transfers::is_direct(const void* host, size_t bytes) {
    if (runtime_.is_cpu()) return true;
    const auto* first = static_cast<const uint8_t*>(host);
    const std::lock_guard lock(mutex_);
    const auto after = pinned_.upper_bound(first);
    if (after == pinned_.begin()) return false;
    const device::Staging& block = std::prev(after)->second;
    return std::less_equal<>()(first + bytes, block.data() + block.size());
}

}  // namespace secant::runtime
