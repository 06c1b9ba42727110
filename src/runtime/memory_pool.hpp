// A device's memory: its budget, the policy of sharing it out, and what is kept between calls because making and
// freeing it takes longer than most calls.
#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <list>
#include <thread>
#include <vector>

#include "device/device.hpp"
#include "device/failure.hpp"

namespace secant::runtime {

/// The whole policy: each use may take one part in so many of the budget, and never more than half of what is free.
enum class Use : size_t {
    asked_for = 1,    ///< a table whose size the caller chose
    pipeline = 2,     ///< all chunks in a pipeline together
    large_table = 3,  ///< the table on which an operation's speed rests
    idle = 8,         ///< scratch that is kept while no call runs
    chunk = 10,       ///< the scratch of one chunk of a call, which so stays in the pool for the next
    table = 16,       ///< any other table; and all that `cached` keeps
    small_table = 64  ///< one of the many that `cached` keeps
};

inline size_t default_cap(const device::Properties& device) { return device.memory / 4 * 3; }

/// The cap or the driver denied an allocation. Nothing was launched, so the work can be planned smaller.
struct NoMemory : device::Failure {
    NoMemory(const std::string& message, size_t wanted) : Failure(SECANT_OUT_OF_MEMORY, message), bytes(wanted) {}
    size_t bytes;
};

/// Device memory that is lent to a call.
struct Block : device::Buffer {
    size_t used = 0;  ///< from its start
};

/// Safe to use from many threads. Memory is wiped before the pool frees it, since it may hold digits of a witness.
class MemoryPool {
public:
    /// A cap of 0 means three quarters of the device's memory.
    MemoryPool(device::Device& device, size_t cap);
    MemoryPool(const MemoryPool&) = delete;
    MemoryPool& operator=(const MemoryPool&) = delete;
    ~MemoryPool() { release(); }

    size_t cap() const { return cap_; }
    size_t used() const { return used_; }
    size_t peak() const { return peak_; }
    /// What could be had now: under the cap, beside other programs, and with all that is kept given up.
    size_t available();
    /// The most that one thing of this kind should take now. It fits in one allocation.
    size_t allowance(Use use);

    /// Memory that the caller keeps. Throws NoMemory.
    device::Buffer allocate(size_t bytes);
    /// For a table of `bytes` that could be smaller. Where a GPU's driver does not tell what is free, `allowance`
    /// cannot leave half of it, so this throws NoMemory unless the driver gives that much twice.
    void require_twice(size_t bytes);

    /// Moves a block of at least `bytes` to the end of `blocks`, or throws NoMemory. `holder` names who may be waited
    /// for while the list has any.
    void lend(size_t bytes, std::list<Block>& blocks, std::thread::id holder);
    /// No queued work may use them.
    void take_back(std::list<Block>& blocks, std::thread::id holder) noexcept;
    /// Waits for other holders to give back until `bytes` are available. False if they cannot, or take longer than
    /// `patience`: one of them may be waiting for `waiter`. Meanwhile it calls `poll`, which may throw.
    bool wait_for(size_t bytes, std::thread::id waiter, std::chrono::seconds patience,
                  const std::function<void()>& poll);
    /// Takes a lock that a waiter may have. Until then, nobody waits for this thread's blocks.
    void lock_as_waiter(std::unique_lock<std::mutex>& other);

    device::Staging lend_staging(size_t bytes);
    void take_back(std::list<device::Staging>& staging) noexcept;
    std::unique_ptr<device::Stream> lend_stream();
    /// It must be idle, and must not have failed.
    void take_back(std::unique_ptr<device::Stream> stream) noexcept;

    /// A table that can be made again, and is given up when memory is short. `make` returns a shared_ptr to a Table,
    /// which has `bytes()`. Each Table must have keys of its own.
    template <class Table, class Make>
    std::shared_ptr<const Table> cached(const std::string& key, Make make) {
        if (const auto found = find_cached(key)) return std::static_pointer_cast<const Table>(found);
        const std::shared_ptr<const Table> made = make();
        add_cached({key, made, made->bytes()});
        return made;
    }

    /// Frees all that is kept.
    void release() noexcept;

private:
    using Clock = std::chrono::steady_clock;

    struct Cached {
        std::string key;
        std::shared_ptr<const void> table;
        size_t bytes;
    };

    std::unique_lock<std::mutex> locked();
    void measure();
    void probe(size_t refused);
    size_t unused() const { return budget_ - std::min<size_t>(used_, budget_); }
    size_t kept() const;
    device::Buffer allocate_once(size_t bytes);
    void trim(size_t most_idle) noexcept;
    void drop_device_memory() noexcept;
    std::shared_ptr<const void> find_cached(const std::string& key);
    void add_cached(Cached table);

    device::Device& device_;
    size_t cap_;
    std::atomic<size_t> budget_;  ///< the cap, or less if other programs leave less
    std::atomic<Clock::time_point> measured_{}, probed_{};
    std::atomic<size_t> used_ = 0, peak_ = 0;

    std::mutex mutex_;
    std::condition_variable changed_;
    std::vector<std::thread::id> holders_, waiters_;  ///< a holder once for each block
    size_t idle_bytes_ = 0;
    size_t freeing_ = 0;  ///< blocks that are being wiped, and so count as used but have no holder
    /// The last used is last. Every call searches it, so it is one array, with space for the blocks that are lent.
    std::vector<Block> idle_;
    std::list<Cached> cached_;  ///< in each list, the last used is first
    std::list<device::Staging> staging_;
    std::vector<std::unique_ptr<device::Stream>> streams_;
};

}  // namespace secant::runtime
