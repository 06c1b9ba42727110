#include "runtime/memory_pool.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "device/wipe.hpp"

namespace secant::runtime {
namespace {

constexpr size_t most_idle_blocks = 256, most_cached_tables = 64;
/// Freeing waits for the whole device, so a block that a larger one replaces is freed only from this size on.
constexpr size_t worth_freeing = 16 << 20;

}  // namespace

MemoryPool::MemoryPool(device::Device& device, size_t cap)
    : device_(device),
      cap_(cap != 0 ? std::min(cap, device.properties().memory) : default_cap(device.properties())),
      budget_(cap_) {}

std::unique_lock<std::mutex> MemoryPool::locked() {
    // A batch's threads all come at once, and each holds the lock for a small part of the time that waking it takes.
    for (int tries = 0; tries < 64; ++tries, std::this_thread::yield())
        if (mutex_.try_lock()) return {mutex_, std::adopt_lock};
    return std::unique_lock(mutex_);
}

void MemoryPool::measure() {
    // The driver needs some of what is free for modules and stacks.
    if (const std::optional<size_t> free = device_.free_memory())
        budget_ = std::min(cap_, used_ + *free / 16 * 15);
    else if (Clock::now() - probed_.load() > std::chrono::seconds(10))
        budget_ = cap_;
    measured_ = Clock::now();
}

void MemoryPool::probe(size_t refused) {
    // For a GPU whose driver does not tell what is free. What this finds holds for a few seconds.
    if (!device_.properties().is_gpu || device_.free_memory()) return;
    size_t free = refused / 4 * 3;
    for (; free >= 1 << 20; free = free / 4 * 3) try {
            device_.allocate(free);
            break;
        } catch (const device::Failure& failure) {
            if (failure.status != SECANT_OUT_OF_MEMORY) throw;
        }
    probed_ = Clock::now();
    budget_ = std::min(cap_, used_ + free);
}

size_t MemoryPool::kept() const {
    size_t bytes = idle_bytes_;
    for (const Cached& entry : cached_) bytes += entry.table.use_count() == 1 ? entry.bytes : 0;
    return bytes;
}

size_t MemoryPool::available() {
    // Asking the driver can take as long as a small call. Each allocation asks, and so finds when there is less.
    if (budget_ < cap_ && Clock::now() - measured_.load() > std::chrono::milliseconds(100)) measure();
    const auto lock = locked();
    return unused() + kept();
}

size_t MemoryPool::allowance(Use use) {
    if (use != Use::chunk && use != Use::pipeline) measure();
    const size_t half_of_free = available() / 2;
    return std::min({budget_ / static_cast<size_t>(use), half_of_free, device_.properties().largest_allocation});
}

device::Buffer MemoryPool::allocate_once(size_t bytes) {
    size_t used = used_;
    do {
        if (bytes > cap_ - used)
            throw NoMemory(
                fmt::format("{} more bytes would pass the memory cap of {}, of which {} are in use", bytes, cap_, used),
                bytes);
    } while (!used_.compare_exchange_weak(used, used + bytes));

    struct Allocation {
        device::Handle reservation, memory;
    };
    device::Handle reservation(nullptr, [this, bytes](void*) { used_ -= bytes; });
    const auto allocation = std::make_shared<Allocation>(Allocation{std::move(reservation), device_.allocate(bytes)});
    for (size_t peak = peak_; peak < used + bytes;) peak_.compare_exchange_weak(peak, used + bytes);
    return {device::Handle(allocation, allocation->memory.get()), bytes};
}

device::Buffer MemoryPool::allocate(size_t bytes) {
    if (const size_t largest = device_.properties().largest_allocation; bytes > largest && bytes <= cap_)
        throw NoMemory(fmt::format("{} bytes are more than the device's largest allocation, {}", bytes, largest),
                       bytes);
    measure();
    auto lock = locked();
    const size_t free = unused(), most = free + kept(), idle = idle_bytes_;
    lock.unlock();
    if (bytes > most && budget_ < cap_ && device_.free_memory())
        throw NoMemory(fmt::format("{} more bytes are needed, and other programs leave {} on the device", bytes, most),
                       bytes);
    if (bytes > free && bytes <= most) trim(idle - std::min(idle, bytes - free));
    for (bool last = bytes > most;; last = true) try {
            return allocate_once(bytes);
        } catch (const device::Failure& failure) {
            if (failure.status != SECANT_OUT_OF_MEMORY) throw;
            if (last && bytes <= cap_ - used_) probe(bytes);
            if (last) throw NoMemory(failure.what(), bytes);
            drop_device_memory();
        }
}

void MemoryPool::require_twice(size_t bytes) try {
    if (!device_.properties().is_gpu || device_.free_memory()) return;
    const device::Handle first = device_.allocate(bytes), second = device_.allocate(bytes);
} catch (const device::Failure& failure) {
    if (failure.status != SECANT_OUT_OF_MEMORY) throw;
    probe(2 * bytes);
    throw NoMemory(failure.what(), bytes);
}

void MemoryPool::lend(size_t bytes, std::list<Block>& blocks, std::thread::id holder) {
    std::list<Block> lent(1);
    auto lock = locked();
    const size_t most_waste = std::min(3 * bytes + (1 << 20), (unused() + idle_bytes_) / 16);
    auto larger = idle_.end(), smaller = idle_.end();
    for (auto block = idle_.begin(); block != idle_.end(); ++block) {
        const size_t size = block->size();
        if (size >= bytes && size - bytes <= most_waste && (larger == idle_.end() || size <= larger->size()))
            larger = block;
        if (size < bytes && size > bytes / 2 && size >= worth_freeing) smaller = block;
    }
    const bool found = larger != idle_.end();
    if (const auto chosen = found ? larger : smaller; chosen != idle_.end()) {
        idle_bytes_ -= chosen->size();
        lent.front() = std::move(*chosen);
        idle_.erase(chosen);
    }
    idle_.reserve(std::bit_ceil(idle_.size() + holders_.size() + 1));
    holders_.push_back(holder);
    lock.unlock();
    if (!found) try {
            if (const Block replaced = std::exchange(lent.front(), {}); replaced.size() != 0)
                device::wipe(device_, std::span(&replaced, 1));
            lent.front() = {allocate(bytes)};
        } catch (...) {
            lock.lock();
            holders_.erase(std::ranges::find(holders_, holder));
            changed_.notify_all();
            throw;
        }
    blocks.splice(blocks.end(), lent);
}

void MemoryPool::take_back(std::list<Block>& blocks, std::thread::id holder) noexcept {
    if (blocks.empty()) return;
    auto lock = locked();
    for (Block& block : blocks) {
        block.used = 0;
        idle_bytes_ += block.size();
        holders_.erase(std::ranges::find(holders_, holder));
        idle_.push_back(std::move(block));
    }
    blocks.clear();
    // While calls run, the next one will soon want it.
    const size_t most_idle = holders_.empty() && waiters_.empty() ? budget_ / static_cast<size_t>(Use::idle) : SIZE_MAX;
    const bool too_much = idle_bytes_ > most_idle || idle_.size() > most_idle_blocks;
    lock.unlock();
    changed_.notify_all();
    if (too_much) trim(most_idle);
}

bool MemoryPool::wait_for(size_t bytes, std::thread::id waiter, std::chrono::seconds patience,
                          const std::function<void()>& poll) {
    const auto is_there = [&] { return bytes <= unused() + kept(); };
    const auto is_waiting = [&](std::thread::id id) { return std::ranges::count(waiters_, id) != 0; };
    for (const Clock::time_point end = Clock::now() + patience; bytes <= budget_ && Clock::now() < end; poll()) {
        auto lock = locked();
        waiters_.push_back(waiter);
        changed_.notify_all();
        const bool is_over = changed_.wait_for(lock, std::chrono::milliseconds(100), [&] {
            return is_there() || (freeing_ == 0 && std::ranges::all_of(holders_, is_waiting));
        });
        waiters_.erase(std::ranges::find(waiters_, waiter));
        if (is_over) return is_there();
    }
    return false;
}

void MemoryPool::lock_as_waiter(std::unique_lock<std::mutex>& other) {
    auto lock = locked();
    waiters_.push_back(std::this_thread::get_id());
    changed_.notify_all();
    lock.unlock();
    other.lock();
    lock.lock();
    waiters_.erase(std::ranges::find(waiters_, std::this_thread::get_id()));
}

device::Staging MemoryPool::lend_staging(size_t bytes) {
    const size_t size = std::bit_ceil(bytes);
    auto lock = locked();
    const auto found = std::ranges::find(staging_, size, &device::Staging::size);
    if (found == staging_.end()) {
        lock.unlock();
        return device_.allocate_staging(size);
    }
    device::Staging staging = std::move(*found);
    staging_.erase(found);
    return staging;
}

void MemoryPool::take_back(std::list<device::Staging>& staging) noexcept {
    if (staging.empty()) return;
    const auto lock = locked();
    staging_.splice(staging_.begin(), staging);
}

std::unique_ptr<device::Stream> MemoryPool::lend_stream() {
    auto lock = locked();
    if (streams_.empty()) {
        lock.unlock();
        return device_.make_stream();
    }
    std::unique_ptr<device::Stream> stream = std::move(streams_.back());
    streams_.pop_back();
    return stream;
}

void MemoryPool::take_back(std::unique_ptr<device::Stream> stream) noexcept try {
    const auto lock = locked();
    streams_.push_back(std::move(stream));
} catch (const std::bad_alloc&) {
    return;  // the next call makes another
}

std::shared_ptr<const void> MemoryPool::find_cached(const std::string& key) {
    const auto lock = locked();
    const auto found = std::ranges::find(cached_, key, &Cached::key);
    if (found == cached_.end()) return nullptr;
    cached_.splice(cached_.begin(), cached_, found);
    return found->table;
}

void MemoryPool::add_cached(Cached table) {
    std::list<Cached> dropped;
    const auto lock = locked();
    cached_.push_front(std::move(table));
    size_t bytes = 0, tables = 0;
    const auto too_many = std::ranges::find_if(cached_, [&](const Cached& entry) {
        bytes += entry.bytes;
        ++tables;
        return tables > 1 && (tables > most_cached_tables || bytes > budget_ / static_cast<size_t>(Use::table));
    });
    dropped.splice(dropped.end(), cached_, too_many, cached_.end());
}

void MemoryPool::trim(size_t most_idle) noexcept {
    for (;;) {
        auto lock = locked();
        if (idle_bytes_ <= most_idle && idle_.size() <= most_idle_blocks) return;
        // A block that is too much by itself must not push out all the others first.
        auto chosen = std::ranges::find_if(idle_, [&](const Block& block) { return block.size() > most_idle; });
        if (chosen == idle_.end()) chosen = idle_.begin();
        Block freed = std::move(*chosen);
        ++freeing_;
        idle_.erase(chosen);
        idle_bytes_ -= freed.size();
        lock.unlock();
        device::wipe(device_, std::span(&freed, 1));
        freed = {};
        lock.lock();
        --freeing_;
        changed_.notify_all();
    }
}

void MemoryPool::drop_device_memory() noexcept {
    std::list<Cached> dropped;
    trim(0);
    const auto lock = locked();
    dropped.swap(cached_);
}

void MemoryPool::release() noexcept {
    drop_device_memory();
    auto lock = locked();
    const std::list<device::Staging> staging = std::exchange(staging_, {});
    lock.unlock();
    for (const device::Staging& block : staging) device::wipe({block.data(), block.size()});
}

}  // namespace secant::runtime
