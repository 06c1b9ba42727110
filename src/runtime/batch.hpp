// Work on many independent items, as the pipeline takes it.
#pragma once

#include <algorithm>
#include <atomic>
#include <functional>

#include "device/stream.hpp"

namespace secant::runtime {

/// Some items on the device. Each pointer leads to `count` records, and is aligned for any type.
struct Chunk {
    /// A lane for each item. Every such kernel begins with its results, its records and their count.
    template <class Kernel, class... Arguments>
    void launch(const device::Module& module, Kernel kernel, Arguments... rest) const {
        stream.launch(module, kernel, module.cover(kernel, count), results, records, count, rest...);
    }

    device::Stream& stream;
    device::Pointer records;
    device::Pointer results;  ///< zero at first, so that a kernel that did not run cannot leave an earlier result
    device::Pointer scratch;
    uint32_t count;
    size_t first;  ///< the number of the first item in its batch: of use only to a kernel that no other call shares
};

/// What the device does to each item. Records have a fixed size, and carry any option that a call may choose, so that
/// calls with the same ItemKernel can share a launch. It must take a record of zeros.
struct ItemKernel {
    size_t record_bytes, result_bytes, scratch_bytes;
    std::function<void(const Chunk&)> launch;
    /// Its records, results and scratch are wiped from device and staging memory before a call returns or throws.
    bool secret = false;
    size_t text_bytes = 0;  ///< the most that an item takes of Texts
    bool has_several_launches = false;

    size_t most_input_bytes() const { return record_bytes + text_bytes; }
};

/// The space after a chunk's records, for inputs whose length varies. Only what is taken of it goes to the device.
class Texts {
public:
    explicit Texts(uint8_t* start) : next_(start) {}
    /// Safe to call from many threads.
    uint8_t* take(size_t bytes) { return next_.fetch_add(static_cast<ptrdiff_t>(bytes)); }
    const uint8_t* end() const { return next_; }

private:
    std::atomic<uint8_t*> next_;
};

/// One call. `pack` writes the records of the items [first, first + count), and `unpack` reads their results. Both run
/// on any thread, for several ranges at once.
struct Batch {
    const ItemKernel& kernel;
    size_t count;
    std::function<void(size_t first, size_t count, uint8_t* records)> pack;
    std::function<void(size_t first, size_t count, const uint8_t* results)> unpack;
    /// Follows `pack`, if the kernel has `text_bytes`. Texts lie as far from their records on the device as here.
    std::function<void(size_t first, size_t count, uint8_t* records, Texts&)> pack_texts{};

    void pack_all(size_t first, size_t items, uint8_t* records, Texts& texts) const {
        if (kernel.text_bytes == 0) return pack(first, items, records);
        constexpr size_t cached_items = 128;  // so `pack_texts` finds in the cache what `pack` has read
        for (size_t done = 0; done < items; done += cached_items) {
            const size_t now = std::min(cached_items, items - done);
            pack(first + done, now, records + done * kernel.record_bytes);
            pack_texts(first + done, now, records + done * kernel.record_bytes, texts);
        }
    }
};

/// Makes a Batch's `pack` of `bool pack(i, Record&)`, which is false for a malformed item: that gets a record of zeros.
template <class Record, class Pack>
auto pack_each(Pack pack) {
    return [pack](size_t first, size_t count, uint8_t* bytes) {
        auto* records = reinterpret_cast<Record*>(bytes);
        for (size_t i = 0; i < count; ++i)
            if (!pack(first + i, records[i])) records[i] = {};
    };
}

/// The same for `unpack(i, const Result&)`.
template <class Result, class Unpack>
auto unpack_each(Unpack unpack) {
    return [unpack](size_t first, size_t count, const uint8_t* bytes) {
        for (size_t i = 0; i < count; ++i) unpack(first + i, reinterpret_cast<const Result*>(bytes)[i]);
    };
}

}  // namespace secant::runtime
