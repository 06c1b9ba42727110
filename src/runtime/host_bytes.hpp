// Bytes on the host that a context keeps for later calls. On a virtual machine, the page faults of a new vector can
// take half a millisecond for each megabyte.
#pragma once

#include "runtime/column.hpp"
#include "runtime/runtime.hpp"

namespace secant::runtime {

/// They begin undefined, and are not for secrets.
class HostBytes {
public:
    HostBytes(Runtime& runtime, size_t size) : pool_(runtime.host().memory), size_(size) {
        block_.push_back(size <= most_kept ? pool_.lend_staging(size) : runtime.host().device.allocate_staging(size));
    }
    HostBytes(const HostBytes&) = delete;
    HostBytes& operator=(const HostBytes&) = delete;
    ~HostBytes() {
        if (size_ <= most_kept) pool_.take_back(block_);
    }

    uint8_t* data() const { return block_.front().data(); }
    Bytes bytes() const { return {data(), size_}; }

private:
    static constexpr size_t most_kept = 16 << 20;  ///< so that one huge call leaves no huge block behind

    MemoryPool& pool_;
    size_t size_;
    std::list<device::Staging> block_;
};

}  // namespace secant::runtime
