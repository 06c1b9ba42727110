// Sorts entries by bucket, and drops those that have none.
#pragma once

#include "device/device.hpp"

namespace secant::msm {

struct Sort {
    device::Pointer entries;  ///< in and out
    device::Pointer spare;    ///< as large
    device::Pointer counters;
    size_t count, buckets;
};

size_t sort_counter_bytes(size_t buckets);

/// `module` is of sort.h. Returns where the number of entries that are left will be.
device::Pointer enqueue_sort(device::Stream& stream, const device::Module& module, size_t shared_memory,
                             const Sort& sort);

}  // namespace secant::msm
